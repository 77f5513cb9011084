typedef unsigned long long u64;
extern u64 counter;
struct item_b1 { struct item_b1 *other; u64 v; };
static inline u64 level_b0(u64 x, u64 *p) {
  u64 acc = x;
  acc += 1;
  return acc;
}
static inline u64 level_b1(u64 x, u64 *p) {
  u64 acc = x;
  struct item_b1 *own_b1 = (struct item_b1 *)p; u64 b1 = own_b1->v;
  acc = level_b0(b1, p);
  return acc;
}
u64 top(u64 x, u64 *p) {
  u64 acc = x;
  counter += x;
  acc = level_b1(x, p);
  return acc;
}
