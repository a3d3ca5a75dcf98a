"""All that a learner can do. The routes and the command line both call this, so it has no HTTP."""
