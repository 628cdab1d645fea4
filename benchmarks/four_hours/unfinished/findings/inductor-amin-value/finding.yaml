format: 2
title: '[inductor] `amin` of 16 or more positive uint8 values returns 0'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - amin
  - dtype:integer
  - aten:amin
  - 'culprit:lowerings: amin (value)'
aliases:
- target: inductor
  symptom: value
  needs:
  - aminmax
  - dtype:integer
  - aten:aminmax
  - 'culprit:lowerings: amin (value)'
status: reported
upstream: https://github.com/pytorch/pytorch/issues/191499
origin: fuzzer
where: out
eager: '1'
compiled: '0'
evidence: 'Distance from float64: eager 0, target 1.'
culprit: 'lowerings: amin'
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
  - file: torch/_inductor/codegen/cpp.py
    function: reduction_combine
    line: 230
    evidence: It is cured if `reduction_type == 'any'` (line 230) is taken as True. Its rarest step here is taken by 8 of 15 passing neighbours.
    certainty: shown
  - file: torch/_inductor/codegen/cpp.py
    function: reduction_init
    line: 182
    evidence: A guess. Its rarest step here is taken by 5 of 15 passing neighbours.
    certainty: guess
  - file: torch/_inductor/codegen/cpp.py
    function: CppVecKernel.reduction_combine_vec
    line: 3672
    evidence: A guess. Its rarest step here is taken by 8 of 15 passing neighbours.
    certainty: guess
  - file: torch/_inductor/codegen/cpp.py
    function: CppVecKernel.reduction
    line: 3263
    evidence: A guess. Its rarest step here is taken by 9 of 15 passing neighbours.
    certainty: guess
  - file: torch/_inductor/codegen/cpp.py
    function: CppVecKernel.store_reduction
    line: 3523
    evidence: A guess. Its rarest step here is taken by 6 of 15 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = x.amin()` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          t1 = x.amin()
          return t1


      def program(x):
          t1 = uncompiled(x)
          return t1


      def make_inputs():
          x = (torch.arange(16) + 1).to(torch.uint8)
          return (x,)
  cure:
    knock_out: 'branch: torch/_inductor/codegen/cpp.py:reduction_combine: True for reduction_type == ''any'''
  stage: the forward code that Inductor generates
  listing: |-
    cpp_fused_amin_0 = async_compile.cpp_pybinding(['const uint8_t*', 'uint8_t*'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(const uint8_t* in_ptr0,
                           uint8_t* out_ptr0)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        {
            {
                uint8_t tmp_acc0 = std::numeric_limits<uint8_t>::max();
                at::vec::Vectorized<uint8_t> tmp_acc0_vec = at::vec::Vectorized<uint8_t>(std::numeric_limits<uint8_t>::max());
                for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(16L); x0+=static_cast<int64_t>(16L))
                {
                    {
                        if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(16L)))
                        {
                            auto tmp0 = at::vec::Vectorized<uint8_t>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(16));
                            tmp_acc0_vec = at::vec::minimum(tmp_acc0_vec, tmp0);
                        }
                    }
                }
                tmp_acc0 = min_propagate_nan(tmp_acc0, at::vec::vec_reduce_all<uint8_t, 1>([](at::vec::Vectorized<uint8_t>& x, at::vec::Vectorized<uint8_t>& y) { return at::vec::minimum(x, y); }, tmp_acc0_vec));
                out_ptr0[static_cast<int64_t>(0L)] = static_cast<uint8_t>(tmp_acc0);
            }
        }
        inductor_cpu_integer_div_error_flag = nullptr;
        inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
    }
    ''')
        def call(self, args):
            arg0_1, = args
            args.clear()
            assert_size_stride(arg0_1, (16, ), (1, ), 'input')
            buf0 = empty_strided_cpu((), (), torch.uint8)
            cpp_fused_amin_0(arg0_1, buf0)
            del arg0_1
            return (buf0, )
