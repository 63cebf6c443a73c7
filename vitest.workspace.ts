import { defineWorkspace } from "vitest/config";

// Libraries are tested from their sources. The tests in `test/` also run the built command.
const conditions = ["lehre-source"];
const fromSources = { resolve: { conditions }, ssr: { resolve: { conditions } } };

export default defineWorkspace([
  { ...fromSources, test: { name: "packages", include: ["{packages,apps}/*/src/**/*.test.ts"], testTimeout: 60_000 } },
  { ...fromSources, test: { name: "command", include: ["test/**/*.test.ts"], testTimeout: 120_000 } },
]);
