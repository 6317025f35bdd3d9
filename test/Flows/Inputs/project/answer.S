#define ANSWER 42
.data
.word ANSWER
