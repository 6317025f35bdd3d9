# Every user can read what a package holds, whatever the umask of its builder.
execute_process(COMMAND chmod -R a+rX ${CPACK_TEMPORARY_DIRECTORY} COMMAND_ERROR_IS_FATAL ANY)
