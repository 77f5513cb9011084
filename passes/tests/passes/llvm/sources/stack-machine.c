// A stack machine: a switch in a loop, status codes tested twice, unions and computed gotos.
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum op { PUSH, ADD, DIVIDE, TO_REAL, JUMP_IF_ZERO, HALT };
enum status { RUNNING, HALTED, STACK_FAULT, TYPE_FAULT, ZERO_FAULT };

struct value {
  unsigned is_real : 1, age : 7;
  union { int64_t whole; double real; };
};

struct machine {
  struct value stack[16];
  int depth;
  size_t at;
};

static _Thread_local int complaints;

static void complain(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vfprintf(stderr, format, arguments);
  va_end(arguments);
  complaints++;
}

static inline enum status push(struct machine *machine, struct value value) {
  if (machine->depth == 16) return STACK_FAULT;
  machine->stack[machine->depth++] = value;
  return RUNNING;
}

static inline enum status pop_whole(struct machine *machine, int64_t *whole) {
  if (machine->depth == 0) return STACK_FAULT;
  struct value top = machine->stack[--machine->depth];
  if (top.is_real) return TYPE_FAULT;
  *whole = top.whole;
  return RUNNING;
}

static inline enum status step(struct machine *machine, const uint8_t *code) {
  enum op op = code[machine->at++];
  enum status status;
  int64_t left, right;
  switch (op) {
  case PUSH:
    return push(machine, (struct value){.whole = code[machine->at++]});
  case ADD:
  case DIVIDE:
    if ((status = pop_whole(machine, &right)) || (status = pop_whole(machine, &left))) return status;
    if (op == DIVIDE && right == 0) return ZERO_FAULT;
    return push(machine, (struct value){.whole = op == ADD ? left + right : left / right});
  case TO_REAL:
    if ((status = pop_whole(machine, &left))) return status;
    return push(machine, (struct value){.is_real = 1, .real = left});
  case JUMP_IF_ZERO:
    if ((status = pop_whole(machine, &left))) return status;
    machine->at = left == 0 ? code[machine->at] : machine->at + 1;
    return RUNNING;
  default:
    return HALTED;
  }
}

int run(const uint8_t *code, size_t length) {
  struct machine machine;
  memset(&machine, 0, sizeof machine);
  enum status status = RUNNING;
  while (status == RUNNING && machine.at < length) status = step(&machine, code);
  if (status > HALTED) complain("fault %d at %zu\n", status, machine.at);
  return status > HALTED ? -complaints : machine.depth;
}

int deepest(const uint8_t *code) {
  static const void *const labels[] = {&&grow, &&shrink, &&shrink, &&keep, &&jump, &&done};
  int depth = 0, most = 0;
keep:
  goto *labels[*code++];
grow:
  if (++depth > most) most = depth;
  code++;
  goto keep;
jump:
  code++;
shrink:
  depth--;
  goto keep;
done:
  return most;
}
