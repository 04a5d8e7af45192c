pub fn sign_in_url(_: &crate::league::League, _: &crate::league::Secret) -> anyhow::Result<String> {
    Ok(String::new())
}
