typedef unsigned long long u64;
struct pair { u64 lo, hi; };
struct record { struct pair head; u64 ring[4]; };
void tell(u64);
void lend(u64 *);
namespace std {
template <class R, class...> struct coroutine_traits { using promise_type = typename R::promise_type; };
template <class P = void> struct coroutine_handle { void *frame;
static coroutine_handle from_address(void *at) noexcept { return { at }; }
void *address() const noexcept { return frame; } }; }
struct Pause { bool await_ready() noexcept { return false; } void await_resume() noexcept {}
template <class H> void await_suspend(H handle) noexcept { lend((u64 *)handle.address()); } };
struct Task { struct promise_type { Task get_return_object() { return {}; }
Pause initial_suspend() { return {}; } Pause final_suspend() noexcept { return {}; }
void return_value(u64 v) { tell(v); } void unhandled_exception() {} }; };
Task resumed_a(u64 x, u64 *p) {
  u64 acc = x;
  struct record rec = { 0 };
  __builtin_memset(&rec, 0, sizeof rec);
  co_await Pause{};
  co_return acc;
}
u64 top(u64 x, u64 *p) {
  u64 acc = x;
  resumed_a(x, p);
  return acc;
}
