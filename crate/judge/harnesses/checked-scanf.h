/* A sanitizer can't see scanf write past the end of an array, so checks.c is told how much room there is. */
#ifdef __cplusplus
extern "C"
#endif
int judge_checked_scanf(__SIZE_TYPE__ judge_room, int judge_line, const char *judge_format, ...);
/* `to` may be a row, the address of one, or a pointer into some array. */
#define JUDGE_ROOM(format, to, ...) \
    (sizeof(to) != sizeof(void *) ? sizeof(to) : sizeof(*(to)) > 8 ? sizeof(*(to)) : __builtin_dynamic_object_size(to, 0))
#define scanf(...) judge_checked_scanf(JUDGE_ROOM(__VA_ARGS__, "", ""), __LINE__, __VA_ARGS__)
