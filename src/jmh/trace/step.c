/*
 * Single-steps one thread of the JVM that started it, for dev.ntrusves.bench.timing.Traces. Linux on x86-64.
 *
 * A trace starts when the thread writes one byte to standard error, and ends when it does so again. For each, this
 * prints the number of instructions and a hash of their addresses.
 */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ptrace.h>
#include <sys/syscall.h>
#include <sys/user.h>
#include <sys/wait.h>

#define TRAP_FLAG 0x100ULL

int main(int argc, char **argv) {
    pid_t thread = argc == 2 ? atoi(argv[1]) : 0;
    if (ptrace(PTRACE_SEIZE, thread, 0, PTRACE_O_TRACESYSGOOD) != 0 || ptrace(PTRACE_INTERRUPT, thread, 0, 0) != 0) {
        perror("step: cannot trace the thread");
        return 1;
    }
    setlinebuf(stdout);
    puts("ready");
    int status, stepping = 0;
    unsigned long count = 0, hash = 0;
    while (waitpid(thread, &status, __WALL) == thread && WIFSTOPPED(status)) {
        struct user_regs_struct r;
        ptrace(PTRACE_GETREGS, thread, 0, &r);
        int signal = WSTOPSIG(status), ours = (signal & 0x7f) == SIGTRAP || status >> 16 != 0;
        int marks = r.orig_rax == SYS_write && r.rdi == 2 && r.rax == 1;
        if (stepping && signal == SIGTRAP && marks && count > 0) {
            printf("%lu %016lx\n", count, hash);
            stepping = 0;
            /* Once a stub of the JVM has saved and restored the flags, Linux leaves the trap flag set for good. */
            r.eflags &= ~TRAP_FLAG;
            ptrace(PTRACE_SETREGS, thread, 0, &r);
        } else if (stepping && signal == SIGTRAP) {
            count++;
            hash = (hash ^ r.rip) * 0x100000001b3;
        } else if (signal == (SIGTRAP | 0x80) && marks) {
            stepping = 1;
            count = hash = 0;
        }
        ptrace(stepping ? PTRACE_SINGLESTEP : PTRACE_SYSCALL, thread, 0, ours ? 0 : signal);
    }
    return 0;
}
