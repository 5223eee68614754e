// The PTX versions and the GPUs that exist.

foreach number = [20, 21, 22, 23, 30, 31, 32, 40, 41, 42, 43, 50, 60, 61, 62, 63, 64, 65,
                  70, 71, 72, 73, 74, 75, 76, 77, 78, 80, 81, 82, 83, 84, 85, 86, 87, 88, 90] in
  def ptx # number : PtxVersion<number>;

// Oldest first, each with the first PTX version that can name it. ptxc writes nothing older than PTX 3.2.
// The suffix `a` adds the features of that architecture alone, and `f` those of its family.
def sm_20  : Gpu<32>;  def sm_21   : Gpu<32>;                                                     // Fermi
def sm_30  : Gpu<32>;  def sm_32   : Gpu<40>;  def sm_35   : Gpu<32>;  def sm_37 : Gpu<41>;       // Kepler
def sm_50  : Gpu<40>;  def sm_52   : Gpu<41>;  def sm_53   : Gpu<42>;                             // Maxwell
def sm_60  : Gpu<50>;  def sm_61   : Gpu<50>;  def sm_62   : Gpu<50>;                             // Pascal
def sm_70  : Gpu<60>;  def sm_72   : Gpu<61>;                                                     // Volta
def sm_75  : Gpu<63>;                                                                             // Turing
def sm_80  : Gpu<70>;  def sm_86   : Gpu<71>;  def sm_87   : Gpu<74>;  def sm_88 : Gpu<90>;       // Ampere
def sm_89  : Gpu<78>;                                                                             // Ada
def sm_90  : Gpu<78>;  def sm_90a  : Gpu<80>;                                                     // Hopper
def sm_100 : Gpu<86>;  def sm_100a : Gpu<86>;  def sm_100f : Gpu<88>;                             // Blackwell
def sm_101 : Gpu<86>;  def sm_101a : Gpu<86>;  def sm_101f : Gpu<88>;
def sm_103 : Gpu<88>;  def sm_103a : Gpu<88>;  def sm_103f : Gpu<88>;
def sm_110 : Gpu<90>;  def sm_110a : Gpu<90>;  def sm_110f : Gpu<90>;
def sm_120 : Gpu<87>;  def sm_120a : Gpu<87>;  def sm_120f : Gpu<88>;
def sm_121 : Gpu<88>;  def sm_121a : Gpu<88>;  def sm_121f : Gpu<88>;

// The targets that have a family's features. PTX 9.0 renamed sm_101 to sm_110.
defvar Family100 = [sm_100a, sm_100f, sm_103a, sm_103f];
defvar Family110 = [sm_101a, sm_101f, sm_110a, sm_110f];
defvar Family120 = [sm_120a, sm_120f, sm_121a, sm_121f];

defvar TensorCores5 = Family100 # Family110;  // Those with tensor memory.
defvar Blackwell    = TensorCores5 # Family120;
