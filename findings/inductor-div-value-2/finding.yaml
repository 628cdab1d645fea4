format: 2
title: '[inductor] `div` loses a NaN in the result, given NaN or infinity'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - div
  - input:non-finite
  - aten:div
status: duplicate
duplicate_of: inductor-floor_divide-value
origin: fuzzer
where: out
eager: '[0, nan]'
compiled: '[0, inf]'
evidence: 'Distance from float64: eager 0, target inf.'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
cause:
  torch: 2.13.0
  suspects:
  - file: torch/_inductor/lowering.py
    function: div_mode
    line: 7360
    evidence: Switching off the lowering `aten.div` cures it. Its rarest step here is taken by 4 of 14 passing neighbours.
    certainty: shown
  - file: torch/_inductor/lowering.py
    function: floor
    line: 1318
    evidence: A guess. Its rarest step here is taken by 4 of 14 passing neighbours.
    certainty: guess
  - file: torch/_inductor/dtype_propagation.py
    function: DtypePropagationOpsHandler.floor
    line: 361
    evidence: A guess. Its rarest step here is taken by 4 of 14 passing neighbours.
    certainty: guess
  - file: torch/_inductor/lowering.py
    function: _div_rn
    line: 7354
    evidence: A guess. Its rarest step here is taken by 4 of 14 passing neighbours.
    certainty: guess
  - file: torch/_inductor/codegen/cpp.py
    function: CppOverrides.floor
    line: 805
    evidence: A guess. Its rarest step here is taken by 4 of 14 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = x.div(4, rounding_mode='floor')` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          t1 = x.div(4, rounding_mode="floor")
          return t1


      def program(x):
          t1 = uncompiled(x)
          return t1


      def make_inputs():
          x = torch.tensor([2.25, float("inf")])
          return (x,)
  cure:
    knock_out: 'lowering: aten.div'
    spares:
    - torch/_inductor/lowering.py:div_mode
  stage: the forward code that Inductor generates
  listing: |-
    cpp_fused_div_0 = async_compile.cpp_pybinding(['const float*', 'float*'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(const float* in_ptr0,
                           float* out_ptr0)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        {
            #pragma GCC ivdep
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
            {
                {
                    {
                        auto tmp0 = in_ptr0[static_cast<int64_t>(x0)];
                        auto tmp1 = static_cast<float>(4.0);
                        auto tmp2 = tmp0 / tmp1;
                        auto tmp3 = std::floor(tmp2);
                        out_ptr0[static_cast<int64_t>(x0)] = tmp3;
                    }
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
            assert_size_stride(arg0_1, (2, ), (1, ), 'input')
            buf0 = empty_strided_cpu((2, ), (1, ), torch.float32)
            cpp_fused_div_0(arg0_1, buf0)
            del arg0_1
            return (buf0, )
