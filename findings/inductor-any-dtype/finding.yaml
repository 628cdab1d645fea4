format: 2
title: '[inductor] `any()` of a uint8 tensor returns bool instead of uint8'
target: inductor
kind: dtype
severity: wrong-result
signature:
  target: inductor
  symptom: dtype
  needs:
  - any
  - dtype:integer
  - aten:any
  - 'culprit:lowerings: any_1 (dtype)'
status: reported
upstream: https://github.com/pytorch/pytorch/issues/198081
origin: fuzzer
where: out
eager: torch.uint8
compiled: torch.bool
culprit: 'lowerings: any_1'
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
    function: reduce_any
    line: 8704
    evidence: It casts the input to bool and returns the bool reduction for every input dtype. Eager returns uint8 for a uint8 input, so the result should be cast back in that case.
    certainty: read
  - file: torch/_inductor/codegen/cpp.py
    function: CppVecKernel.reduction_combine_vec
    line: 3692
    evidence: A guess. Its rarest step here is taken by 2 of 13 passing neighbours.
    certainty: guess
  - file: torch/_inductor/codegen/cpp.py
    function: reduction_combine
    line: 226
    evidence: A guess. Its rarest step here is taken by 2 of 13 passing neighbours.
    certainty: guess
  - file: torch/_inductor/codegen/cpp.py
    function: CppVecKernel.reduction
    line: 3463
    evidence: A guess. Its rarest step here is taken by 2 of 13 passing neighbours.
    certainty: guess
  - file: torch/_inductor/codegen/cpp.py
    function: CppVecKernel.reduction_acc_type_vec
    line: 3643
    evidence: A guess. Its rarest step here is taken by 2 of 13 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = x.any()` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          t1 = x.any()
          return t1


      def program(x):
          t1 = uncompiled(x)
          return t1


      def make_inputs():
          x = torch.tensor([1, 2], dtype=torch.uint8)
          return (x,)
  cure:
    knock_out: 'lowering: aten.any'
    spares:
    - torch/_inductor/lowering.py:reduce_any
  stage: the forward code that Inductor generates
  listing: |-
    cpp_fused_any_0 = async_compile.cpp_pybinding(['const uint8_t*', 'bool*'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(const uint8_t* in_ptr0,
                           bool* out_ptr0)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        {
            {
                bool tmp_acc0 = 0;
                at::vec::VecMask<float,1> tmp_acc0_vec = at::vec::VecMask<float,1>::from(0);
                for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(8L))
                {
                    {
                        if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                        {
                            auto tmp0 = at::vec::Vectorized<uint8_t>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                            auto tmp1 = at::vec::VecMask<uint8_t,1>::from<uint8_t,1>(tmp0);
                            auto tmp2 = inductor_vec_mask_cast<float,1>(tmp1);
                            tmp_acc0_vec = any_masked_reduce(tmp_acc0_vec, tmp2, static_cast<int64_t>(2L));
                        }
                    }
                }
                tmp_acc0 = tmp_acc0 || !tmp_acc0_vec.all_zero();
                out_ptr0[static_cast<int64_t>(0L)] = static_cast<bool>(tmp_acc0);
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
            buf0 = empty_strided_cpu((), (), torch.bool)
            cpp_fused_any_0(arg0_1, buf0)
            del arg0_1
            return (buf0, )
