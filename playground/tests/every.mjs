// The playground's tests in one process, so that they share the browsers and the server.

import "./bots.test.mjs";
import "./screen.test.mjs";
import "./results.test.mjs";
import "./other-ways.test.mjs";
import "./answers.test.mjs";
import "./sandbox.test.mjs";
