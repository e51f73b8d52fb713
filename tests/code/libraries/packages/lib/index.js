module.exports = { IGNORE_ROWS: false, one: () => 1 };
