#!/bin/sh
set -eu
CDPATH='' cd -- "$(dirname -- "$0")"
n=${1:-181}
{
  echo "typedef unsigned long long u64;"
  echo "void tell(u64);"
  echo "void lend(u64 *);"
  echo "namespace std {"
  echo "template <class R, class...> struct coroutine_traits { using promise_type = typename R::promise_type; };"
  echo "template <class P = void> struct coroutine_handle { void *frame;"
  echo "static coroutine_handle from_address(void *at) noexcept { return { at }; }"
  echo "void *address() const noexcept { return frame; } }; }"
  echo "struct Pause { bool await_ready() noexcept { return false; } void await_resume() noexcept {}"
  echo "template <class H> void await_suspend(H handle) noexcept { lend((u64 *)handle.address()); } };"
  echo "struct Task { struct promise_type { Task get_return_object() { return {}; }"
  echo "Pause initial_suspend() { return {}; } Pause final_suspend() noexcept { return {}; }"
  echo "void return_value(u64 v) { tell(v); } void unhandled_exception() {} }; };"
  echo "Task resumed_a(u64 x, u64 *p) {"
  echo "  u64 acc = x;"
k=1; while [ "$k" -le "$n" ]; do
  echo "  u64 *own_a$((k)) = &x; *own_a$((k)) += $((k));"
  echo "  co_await Pause{};"
k=$((k + 1)); done
  echo "  co_return acc;"
  echo "}"
  echo "u64 top(u64 x, u64 *p) {"
  echo "  u64 acc = x;"
  echo "  resumed_a(x, p);"
  echo "  return acc;"
  echo "}"
} >size-"$n".cpp
/usr/bin/time -f 'without -g: %U s user, %S s system, %M KiB' clang-22 -O2 -c -std=c++20 -O0 -g0 size-"$n".cpp -o ./output
/usr/bin/time -f 'with -g: %U s user, %S s system, %M KiB' clang-22 -O2 -c -std=c++20 -O0 -g size-"$n".cpp -o ./output
