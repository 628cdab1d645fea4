format: 2
title: '[inductor] `div` with `pow` gives a wrong result (0.25 instead of 1.073742e+09), given `dynamic` set'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - div
  - pow
  - set:dynamic
status: open
origin: fuzzer
where: out
eager: '1.073742e+09'
compiled: '0.25'
evidence: 'Distance from float64: eager 0, target 1.07e+09.'
ladder:
  dynamo: 'inconclusive: nothing was compiled'
  dynamo, dynamic: agrees
  aot_eager: 'inconclusive: nothing was compiled'
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: 'inconclusive: nothing was compiled'
  aot_eager_decomp_partition, dynamic: agrees
  inductor: 'inconclusive: nothing was compiled'
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/lowering.py
    function: tensor
    line: 4642
    evidence: Switching off the lowering `aten.scalar_tensor` cures it. Its rarest step here is taken by 6 of 11 passing neighbours.
    certainty: shown
  - file: torch/_inductor/ir.py
    function: ComputedBuffer.get_fill_order
    line: 6259
    evidence: A guess. Its rarest step here is taken by 6 of 11 passing neighbours.
    certainty: guess
  - file: torch/_inductor/lowering.py
    function: tensor.<locals>.inner_fn
    line: 4656
    evidence: Switching off the lowering `aten.scalar_tensor` cures it. Its rarest step here is taken by 6 of 11 passing neighbours.
    certainty: shown
  - file: torch/utils/_sympy/value_ranges.py
    function: SymPyValueRangeAnalysis.int_truediv
    line: 691
    evidence: A guess. Its rarest step here is taken by 6 of 11 passing neighbours.
    certainty: guess
  - file: torch/utils/_sympy/printers.py
    function: CppPrinter._print_PowByNatural
    line: 482
    evidence: A guess. Its rarest step here is taken by 5 of 11 passing neighbours.
    certainty: guess
  workaround:
    description: Move `return 2 ** x.size(0) / 4` into a function under `@torch.compiler.disable`.
    case: |
      import torch

      SETTINGS = {"dynamic": True}


      @torch.compiler.disable
      def uncompiled(x):
          return 2 ** x.size(0) / 4


      def program(x):
          return uncompiled(x)


      def make_inputs():
          x = torch.arange(32.0) % 16 + 1
          return (x,)
  cure:
    knock_out: 'lowering: aten.scalar_tensor'
    spares:
    - torch/_inductor/lowering.py:tensor
  stage: the forward code that Inductor generates
  listing: |-
    cpp_fused_scalar_tensor_0 = async_compile.cpp_pybinding(['double*', 'const int64_t'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(double* out_ptr0,
                           const int64_t ks0)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        {
            {
                {
                    auto tmp0 = static_cast<double>((1 << (ks0))) / static_cast<double>(4L);
                    auto tmp1 = c10::convert<double>(tmp0);
                    out_ptr0[static_cast<int64_t>(0L)] = tmp1;
                }
            }
        }
        inductor_cpu_integer_div_error_flag = nullptr;
        inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
    }
    ''')
        def call(self, args):
            arg0_1, = args
            args.clear()
            s77 = arg0_1
            buf0 = empty_strided_cpu((), (), torch.float64)
            cpp_fused_scalar_tensor_0(buf0, s77)
            return (buf0, )
