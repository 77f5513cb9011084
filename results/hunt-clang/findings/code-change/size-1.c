typedef unsigned long long u64;
void lend(u64 *);
static inline u64 level_a0(u64 x, u64 *p) {
  u64 acc = x;
  acc += 1;
  return acc;
}
static inline u64 level_a1(u64 x, u64 *p) {
  u64 acc = x;
  u64 own_a1 __attribute__((cleanup(lend))) = x;
  acc = level_a0(acc, p);
  return acc;
}
u64 top(u64 x, u64 *p) {
  u64 acc = x;
  acc = level_a1(x, p);
  #pragma GCC unroll 1
  for (u64 i = 1; i <= 1; i++) {
    u64 b = x; x = acc; acc = b;
  }
  return acc;
}
