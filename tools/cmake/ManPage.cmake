# A script that fills in a man page with its program's own --help, so that the two cannot differ.
# Takes PROGRAM, TEMPLATE, PAGE, VERSION and DOCS.
execute_process(COMMAND "${PROGRAM}" --help OUTPUT_VARIABLE HELP
    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
string(REGEX REPLACE "^usage: " "" HELP "${HELP}")
string(REPLACE "-" "\\-" HELP "${HELP}")
string(TIMESTAMP DATE "%Y-%m-%d" UTC)
configure_file("${TEMPLATE}" "${PAGE}" @ONLY)
