//! Links that admit a number of newcomers, such as a class, to a site for friends only.

use battleship_service::store::Result;
use jiff::Timestamp;

use super::credentials::Secret;
use crate::connection::League;

impl League {
    pub fn add_admission(&self, link: &Secret, places: u32, expires: Timestamp) -> Result<()> {
        let values = (link.hash(), expires.as_second(), places);
        self.change(|| self.execute("INSERT INTO admissions VALUES (?, ?, ?)", values))?;
        Ok(())
    }

    pub fn revoke_admissions(&self) -> Result<()> {
        self.change(|| self.execute("DELETE FROM admissions", []))?;
        Ok(())
    }

    pub fn admits(&self, link: &Secret, now: Timestamp) -> Result<bool> {
        let sql = "SELECT 1 FROM admissions WHERE hash = ? AND expires > ? AND places > 0";
        Ok(self.read(|| self.value(sql, (link.hash(), now.as_second())))? == Some(true))
    }

    pub fn use_place(&self, link: &Secret) -> Result<()> {
        let sql = "UPDATE admissions SET places = places - 1 WHERE hash = ?";
        self.change(|| self.execute(sql, [link.hash()]))?;
        Ok(())
    }
}
