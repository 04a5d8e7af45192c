pub fn run(_: crate::table::Sitting, _: Option<crate::table::Table>, _: bool) -> anyhow::Result<()> {
    Ok(())
}
