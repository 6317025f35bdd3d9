# Succeeds if every file exists and none holds a placeholder.
grep -l -F lanes.intrinsic. "$@"
test $? = 1
