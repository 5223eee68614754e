//! Typed access to the fields of records.

use ptxc_dsl::{Dag, Record, Value};

use super::mistake::{Mistake, Result};

/// The fields of a record. TableGen has checked their types, but any of them may have been left as `?`.
pub trait Fields<'a>: Copy {
    fn field<T>(self, name: &str, convert: impl FnOnce(Value<'a>) -> Option<T>) -> Result<T>;

    fn text(self, name: &str) -> Result<&'a str> {
        self.field(name, |value| value.as_str())
    }

    fn number<T: TryFrom<i64>>(self, name: &str) -> Result<T> {
        self.field(name, |value| value.as_int()?.try_into().ok())
    }

    fn bit(self, name: &str) -> Result<bool> {
        self.field(name, |value| value.as_bool())
    }

    fn dag(self, name: &str) -> Result<Dag<'a>> {
        self.field(name, |value| value.as_dag())
    }

    fn record(self, name: &str) -> Result<Record<'a>> {
        self.field(name, |value| value.as_record())
    }

    fn records(self, name: &str) -> Result<Vec<Record<'a>>> {
        self.field(name, |value| value.as_list()?.map(|item| item.as_record()).collect())
    }
}

impl<'a> Fields<'a> for Record<'a> {
    fn field<T>(self, name: &str, convert: impl FnOnce(Value<'a>) -> Option<T>) -> Result<T> {
        let value = self.get(name).ok_or_else(|| Mistake::new(format!("the field `{name}` is missing")))?;
        convert(value).ok_or_else(|| Mistake::new(format!("the field `{name}` cannot be `{value}`")))
    }
}
