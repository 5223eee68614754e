//! Tables of figures in Markdown, with a last row of geometric means.

/// A figure or a ratio. `None` where a tool is missing.
pub type Cell = Option<f64>;

pub struct Table {
    title: &'static str,
    /// Each with the number of its decimals.
    columns: &'static [(&'static str, usize)],
    rows: Vec<(String, Vec<Cell>)>,
}

const NAME_WIDTH: usize = 30;
const CELL_WIDTH: usize = 7;

pub fn ratio(above: Cell, below: Cell) -> Cell {
    Some(above? / below.filter(|&below| below > 0.0)?)
}

impl Table {
    pub fn new(title: &'static str, columns: &'static [(&'static str, usize)]) -> Table {
        Table { title, columns, rows: Vec::new() }
    }

    pub fn add(&mut self, name: &str, cells: &[Cell]) {
        self.rows.push((name.into(), cells.into()));
    }

    /// Prints every row, and the means of the ratios.
    pub fn print(&self) {
        if self.rows.is_empty() {
            return;
        }
        self.print_heading();
        self.rows.iter().for_each(|(name, cells)| self.print_row(name, cells));
        let mean = |(index, (heading, _)): (usize, &(&str, usize))| {
            let logarithms: Vec<f64> = self.rows.iter().filter_map(|(_, cells)| Some(cells[index]?.ln())).collect();
            let mean = ratio(Some(logarithms.iter().sum()), Some(logarithms.len() as f64));
            mean.map(f64::exp).filter(|_| heading.contains('/'))
        };
        self.print_row("geometric mean", &self.columns.iter().enumerate().map(mean).collect::<Vec<_>>());
    }

    pub fn print_heading(&self) {
        println!("\n{}\n", self.title);
        self.print_line("", |index| self.columns[index].0.into());
        self.print_line("---", |_| "---:".into());
    }

    pub fn print_row(&self, name: &str, cells: &[Cell]) {
        let text = |index: usize| cells[index].map(|figure| format!("{figure:.*}", self.columns[index].1));
        self.print_line(name, |index| text(index).unwrap_or_default());
    }

    fn print_line(&self, name: &str, text: impl Fn(usize) -> String) {
        print!("| {name:NAME_WIDTH$} |");
        for (index, (heading, _)) in self.columns.iter().enumerate() {
            print!(" {:>1$} |", text(index), heading.len().max(CELL_WIDTH));
        }
        println!();
    }
}
