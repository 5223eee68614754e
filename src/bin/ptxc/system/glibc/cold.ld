/* The program's end is less than a huge page, so it is mapped in small ones. This fills it with what a compile never reads. */
SECTIONS {
  .eh_frame         : { KEEP(*(.eh_frame)) }                                  /* unwinding */
  .eh_frame_hdr     : { *(.eh_frame_hdr) }
  .gcc_except_table : { *(.gcc_except_table*) }
  .cold : {
    *(.text.*annotate_snippets* .text.*strsim*)                               /* errors */
    *(.text.*gimli* .text.*addr2line* .text.*miniz* .text.*rustc_demangle*)   /* backtraces */
    *libc.a:*printf*     (.text* .rodata*)                                    /* C's stdio and locales */
    *libc.a:*scanf*      (.text* .rodata*)
    *libc.a:strto*_l.o   (.text* .rodata*)
    *libc.a:str*case*-*  (.text* .rodata*)
    *libc.a:wcs*-*       (.text* .rodata*)
    *libc.a:gconv*       (.text* .rodata*)
    *libc.a:C-ctype.o    (.text* .rodata*)
  }
} INSERT AFTER .iplt;

/* program.rs reads the code between these into the cache. */
__code_start = ADDR(.text);
__code_end   = ADDR(.text) + SIZEOF(.text);
