require('../support/jest/batch')(__filename);
