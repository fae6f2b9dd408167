// Runs the tests in one process, so that they share their browsers.

import "./replay.test.mjs";
import "./diagnosis.test.mjs";
import "./findings.test.mjs";
import "./map.test.mjs";
import "./comparison.test.mjs";
