; The default name, and what becomes of an existing file, a link, a full disk and a closed pipe.
; RUN: cp %s kernel.ll && ptxc kernel.ll && FileCheck %s < kernel.s
; RUN: cp %s kernel.optimized.o && ptxc kernel.optimized.o && cmp kernel.s kernel.optimized.o.s
; RUN: echo old > kept.ptx && echo nonsense | not ptxc -o kept.ptx && grep old kept.ptx
; RUN: echo nonsense | not ptxc -o absent.ptx && test ! -e absent.ptx
; RUN: chmod 640 kept.ptx && ptxc %s -o kept.ptx && cmp kernel.s kept.ptx && stat -c %a kept.ptx | grep 640
; RUN: echo old > kept.ptx && ln -s kept.ptx link.ptx && ptxc %s -o link.ptx && test -L link.ptx && cmp kernel.s kept.ptx
; RUN: seq -f '@g%g = global i32 1' 999 > long.ll && (ulimit -f 1 && not ptxc long.ll -o link.ptx) 2>&1 | grep 'cannot write'
; RUN: ptxc %s -o new.ptx && ln -s new.ptx old.ptx && seq -f '@g%g = global i32 1' 999 > long.ll \
; RUN:   && (ulimit -f 1 && not ptxc long.ll -o old.ptx 2> /dev/null) && FileCheck %s < new.ptx
; RUN: seq -f '@g%g = global i32 1' 999 > long.ll && (ulimit -f 1 && not ptxc long.ll -o absent.ptx) && test ! -e absent.ptx
; RUN: seq 99999 > longer.ptx && ptxc %s -o longer.ptx && ptxc < %s | cmp - longer.ptx
; RUN: seq -f '@g%g = global i32 1' 999 > long.ll && for lines in 9 99999; do seq $lines > intact.ptx && touch -d @7 intact.ptx \
; RUN:   && (ulimit -f 1 && not ptxc long.ll -o intact.ptx) && seq $lines | cmp - intact.ptx && stat -c %Y intact.ptx | grep -x 7 || exit; done
; RUN: cp %s own.ll && not ptxc own.ll -o ./own.ll 2>&1 | grep 'would replace the input' && cmp %s own.ll
; RUN: cp %s linked.ll && ln linked.ll hard.s && not ptxc linked.ll -o hard.s && cmp %s linked.ll
; RUN: cp %s piped.ll && not ptxc -o piped.ll < piped.ll && not ptxc %s --link piped.ll -o piped.ll && cmp %s piped.ll
; RUN: cp %s $'\xff.ll' && ptxc $'\xff.ll' --link $'\xff.ll' -o $'\xff.ptx' && FileCheck %s < $'\xff.ptx'
; RUN: ptxc %s -o /dev/null && test -c /dev/null
; RUN: not ptxc %s -o /dev/full 2>&1 | grep 'cannot write /dev/full'
; RUN: not ptxc %s -o nowhere/kernel.ptx 2>&1 | grep 'cannot write nowhere/kernel.ptx'
; RUN: truncate -s 2G half.ll && (ulimit -v 500000 && not ptxc half.ll half.ll) 2>&1 | grep 'over the limit of 3 GiB' && rm half.ll
; RUN: not ptxc missing.ll 2>&1 | grep 'cannot read missing.ll'
; RUN: seq -f '@g%g = global i32 1' 9999 | not ptxc 2> message | true && test ! -s message

; CHECK: .entry nothing(
define ptx_kernel void @nothing() {
  ret void
}
