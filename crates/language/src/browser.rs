//! The catalogue of a browser's worker. The page's script holds it, which keeps Fluent and the languages that are not
//! in use out of the download. `page/standalone/workers/catalogue.js` is the other side.

use wasm_bindgen::prelude::wasm_bindgen;

use crate::phrase::Argument;

#[wasm_bindgen(js_namespace = catalogue)]
extern "C" {
    #[wasm_bindgen(js_name = format)]
    fn format_from_json(key: &str, values: &str) -> Option<String>;

    #[wasm_bindgen(js_name = attributes)]
    fn attributes_by_spaces(id: &str) -> String;
}

pub(crate) fn format(key: &str, values: &[Argument]) -> Option<String> {
    format_from_json(key, &serde_json::to_string(values).ok()?)
}

pub(crate) fn attributes(id: &str) -> Vec<String> {
    let names = attributes_by_spaces(id);
    names.split_whitespace().map(String::from).collect()
}
