typedef unsigned long long u64;
struct pair { u64 lo, hi; };
struct record { struct pair head; u64 ring[4]; };
static inline u64 level_a0(u64 x, u64 *p) {
  u64 acc = x;
  acc += 1;
  return acc;
}
static inline u64 level_a1(u64 x, u64 *p) {
  u64 acc = x;
  struct record rec = { 0 };
  rec.head.lo = x;
  acc = level_a0(level_a0(acc, p), p);
  return acc;
}
static inline u64 level_a2(u64 x, u64 *p) {
  u64 acc = x;
  struct record rec = { 0 };
  rec.head.lo = x;
  acc = level_a1(level_a1(acc, p), p);
  return acc;
}
static inline u64 level_a3(u64 x, u64 *p) {
  u64 acc = x;
  struct record rec = { 0 };
  rec.head.lo = x;
  acc = level_a2(level_a2(acc, p), p);
  return acc;
}
static inline u64 level_a4(u64 x, u64 *p) {
  u64 acc = x;
  struct record rec = { 0 };
  rec.head.lo = x;
  acc = level_a3(level_a3(acc, p), p);
  return acc;
}
static inline u64 level_a5(u64 x, u64 *p) {
  u64 acc = x;
  struct record rec = { 0 };
  rec.head.lo = x;
  acc = level_a4(level_a4(acc, p), p);
  return acc;
}
static inline u64 level_a6(u64 x, u64 *p) {
  u64 acc = x;
  struct record rec = { 0 };
  rec.head.lo = x;
  acc = level_a5(level_a5(acc, p), p);
  return acc;
}
static inline u64 level_a7(u64 x, u64 *p) {
  u64 acc = x;
  struct record rec = { 0 };
  rec.head.lo = x;
  acc = level_a6(level_a6(acc, p), p);
  return acc;
}
static inline u64 level_a8(u64 x, u64 *p) {
  u64 acc = x;
  struct record rec = { 0 };
  rec.head.lo = x;
  acc = level_a7(level_a7(acc, p), p);
  return acc;
}
static inline u64 level_a9(u64 x, u64 *p) {
  u64 acc = x;
  struct record rec = { 0 };
  rec.head.lo = x;
  acc = level_a8(level_a8(acc, p), p);
  return acc;
}
static inline u64 level_a10(u64 x, u64 *p) {
  u64 acc = x;
  struct record rec = { 0 };
  rec.head.lo = x;
  acc = level_a9(level_a9(acc, p), p);
  return acc;
}
static inline u64 level_a11(u64 x, u64 *p) {
  u64 acc = x;
  struct record rec = { 0 };
  rec.head.lo = x;
  acc = level_a10(level_a10(acc, p), p);
  return acc;
}
static inline u64 level_a12(u64 x, u64 *p) {
  u64 acc = x;
  struct record rec = { 0 };
  rec.head.lo = x;
  acc = level_a11(level_a11(acc, p), p);
  return acc;
}
static inline u64 level_a13(u64 x, u64 *p) {
  u64 acc = x;
  struct record rec = { 0 };
  rec.head.lo = x;
  acc = level_a12(level_a12(acc, p), p);
  return acc;
}
static inline u64 level_a14(u64 x, u64 *p) {
  u64 acc = x;
  struct record rec = { 0 };
  rec.head.lo = x;
  acc = level_a13(level_a13(acc, p), p);
  return acc;
}
static inline u64 level_a15(u64 x, u64 *p) {
  u64 acc = x;
  struct record rec = { 0 };
  rec.head.lo = x;
  acc = level_a14(level_a14(acc, p), p);
  return acc;
}
static inline u64 level_a16(u64 x, u64 *p) {
  u64 acc = x;
  struct record rec = { 0 };
  rec.head.lo = x;
  acc = level_a15(level_a15(acc, p), p);
  return acc;
}
static inline u64 level_a17(u64 x, u64 *p) {
  u64 acc = x;
  struct record rec = { 0 };
  rec.head.lo = x;
  acc = level_a16(level_a16(acc, p), p);
  return acc;
}
static inline u64 level_a18(u64 x, u64 *p) {
  u64 acc = x;
  struct record rec = { 0 };
  rec.head.lo = x;
  acc = level_a17(level_a17(acc, p), p);
  return acc;
}
u64 top(u64 x, u64 *p) {
  u64 acc = x;
  acc = level_a18(x, p);
  return acc;
}
