// The job worker, which runs one slow job at a time.

import start, { runJob } from "./bindings.js";
import { setCatalogue } from "./catalogue.js";

/** @import { JobRequest } from "../messages" */

self.onmessage = async (/** @type {MessageEvent<JobRequest>} */ { data }) => {
  try {
    setCatalogue(data.catalogue);
    await start({ module_or_path: data.engine });
    postMessage(JSON.parse(runJob(data.job, { show: (percent) => postMessage(percent) })));
  } catch (error) {
    console.error(error);
    postMessage(null);
  }
};
