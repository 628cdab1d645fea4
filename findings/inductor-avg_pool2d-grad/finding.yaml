format: 2
title: '[inductor] `avg_pool2d` with `ceil_mode` has too small a gradient where a window overhangs'
target: inductor
kind: grad
severity: wrong-result
signature:
  target: inductor
  symptom: grad
  needs:
  - avg_pool2d
  - aten:avg_pool2d
  - 'culprit:lowerings: avg_pool2d_backward (grad)'
aliases:
- target: inductor
  symptom: grad
  needs:
  - lp_pool2d
  - aten:abs
  - aten:avg_pool2d
  - aten:mul
  - aten:pow
  - aten:relu
  - aten:sign
  - 'culprit:lowerings: avg_pool2d_backward (grad)'
status: reported
upstream: https://github.com/pytorch/pytorch/issues/198119
origin: fuzzer
where: inputs[0].grad
eager: '[[[0.5], [0.5]]]'
compiled: '[[[0.25], [0.25]]]'
evidence: 'Distance from float64: eager 0, target 0.25. Finite differences give 0.5 at [0, 0, 0]: the target is wrong.'
culprit: 'lowerings: avg_pool2d_backward'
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
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/lowering.py
    function: avg_pool2d_backward.<locals>.fn
    line: 7502
    evidence: With `count_include_pad` it divides by the whole kernel area, even for a window that `ceil_mode` lets run past the padded input. The divisor should be the window clipped to the input plus its padding, as in the forward.
    certainty: read
  - file: torch/_inductor/lowering.py
    function: avg_pool2d_backward
    line: 7434
    evidence: Switching off the lowering `aten.avg_pool2d_backward` cures it. It is cured if `window_size > 25` (line 7434) is taken as True. Its rarest step here is taken by 1 of 10 passing neighbours.
    certainty: shown
  - file: torch/_inductor/sizevars.py
    function: SizeVarAllocator._simplify_with_ranges.<locals>.visit_indexing_div
    line: 430
    evidence: Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: likely
  - file: torch/_inductor/codegen/cpp.py
    function: move_code_under_inner_loop
    line: 295
    evidence: Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: likely
  - file: torch/_inductor/lowering.py
    function: _avg_poolnd
    line: 7274
    evidence: A guess. Its rarest step here is taken by 1 of 10 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = torch.nn.functional.avg_pool2d(x, 2, ceil_mode=True)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          t1 = torch.nn.functional.avg_pool2d(x, 2, ceil_mode=True)
          return t1


      def program(x):
          t1 = uncompiled(x)
          return t1


      def make_inputs():
          x = torch.tensor([[[1.0], [2.0]]], requires_grad=True)
          return (x,)
  cure:
    knock_out: 'branch: torch/_inductor/lowering.py:avg_pool2d_backward.<locals>.fn: False for count_include_pad or not had_padding'
    spares:
    - torch/_prims_common/__init__.py:type_to_dtype
  stage: the backward code that Inductor generates
  listing: |-
    cpp_fused_avg_pool2d_backward_0 = async_compile.cpp_pybinding(['const float*', 'float*'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(const float* in_ptr0,
                           float* out_ptr0)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        {
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(8L))
            {
                {
                    if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                    {
                        for (int64_t x0_tail = static_cast<int64_t>(0L);x0_tail < static_cast<int64_t>(2L); x0_tail++)
                        {
                            auto tmp0 = in_ptr0[static_cast<int64_t>(0L)];
                            auto tmp1 = tmp0 / 4;
                            auto tmp2 = static_cast<int32_t>(0);
                            auto tmp3 = static_cast<int32_t>(1);
                            auto tmp4 = tmp2 < tmp3;
                            auto tmp5 = tmp4 & tmp4;
                            auto tmp6 = static_cast<float>(0.0);
                            auto tmp7 = tmp5 ? tmp1 : tmp6;
                            out_ptr0[static_cast<int64_t>(x0_tail)] = tmp7;
                        }
                    }
                }
            }
        }
        inductor_cpu_integer_div_error_flag = nullptr;
        inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
    }
    ''')
        def call(self, args):
            primals_1, tangents_1 = args
            args.clear()
            assert_size_stride(tangents_1, (1, 1, 1), (1, 1, 1), 'input')
            buf0 = empty_strided_cpu((1, 2, 1), (2, 1, 1), torch.float32)
            cpp_fused_avg_pool2d_backward_0(tangents_1, buf0)
            del tangents_1
            return (buf0, )
