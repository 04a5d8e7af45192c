#[derive(clap::Args)]
pub struct Serve {}
impl Serve {
    pub fn run(self, _: &super::Data) -> anyhow::Result<()> {
        Ok(())
    }
}
