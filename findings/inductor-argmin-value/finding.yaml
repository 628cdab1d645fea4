format: 2
title: '[inductor] `argmin` gives a wrong result (0 instead of 2), given integer tensors'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - argmin
  - dtype:integer
  - aten:argmin
status: duplicate
duplicate_of: inductor-amin-value
note: CppVecKernel reduces over the zeroed inactive lanes of an 8-bit vector, for `argmin` as for `amin`.
origin: fuzzer
where: out
eager: '2'
compiled: '0'
evidence: 'Distance from float64: eager 0, target 2.'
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
    function: CppVecKernel.reduction_combine_vec
    line: 3692
    evidence: A guess. Its rarest step here is taken by 9 of 16 passing neighbours.
    certainty: guess
  - file: torch/_inductor/codegen/cpp.py
    function: reduction_combine
    line: 226
    evidence: A guess. Its rarest step here is taken by 9 of 16 passing neighbours.
    certainty: guess
  - file: torch/_inductor/codegen/cpp.py
    function: reduction_init
    line: 182
    evidence: A guess. Its rarest step here is taken by 6 of 16 passing neighbours.
    certainty: guess
  - file: torch/_inductor/codegen/cpp.py
    function: CppVecKernel.reduction_init_vec
    line: 3606
    evidence: A guess. Its rarest step here is taken by 6 of 16 passing neighbours.
    certainty: guess
  - file: torch/_inductor/codegen/cpp.py
    function: CppVecKernel.reduction_acc_type_vec
    line: 3634
    evidence: A guess. Its rarest step here is taken by 9 of 16 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = x.argmin()` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          t1 = x.argmin()
          return t1


      def program(x):
          t1 = uncompiled(x)
          return t1


      def make_inputs():
          x = (torch.arange(16) % 7 - 2).to(torch.uint8)
          return (x,)
  stage: the forward code that Inductor generates
  listing: |-
    cpp_fused_argmin_0 = async_compile.cpp_pybinding(['const uint8_t*', 'int64_t*'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(const uint8_t* in_ptr0,
                           int64_t* out_ptr0)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        {
            {
                IndexValue<uint8_t> tmp_acc0 = IndexValue<uint8_t>{0, std::numeric_limits<uint8_t>::max()};
                IndexValueVec<uint8_t, 1, 2> tmp_acc0_vec = IndexValueVec<uint8_t, 1, 2>(std::numeric_limits<uint8_t>::max());
                for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(16L); x0+=static_cast<int64_t>(16L))
                {
                    {
                        if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(16L)))
                        {
                            auto tmp0 = at::vec::Vectorized<uint8_t>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(16));
                            tmp_acc0_vec = argmin_combine_vec<uint8_t, 1, 2, true>(tmp_acc0_vec, tmp0, x0);
                        }
                    }
                }
                tmp_acc0 = argmin_combine(tmp_acc0, argmin_vec_reduce_all(tmp_acc0_vec));
                out_ptr0[static_cast<int64_t>(0L)] = static_cast<int64_t>(tmp_acc0.index);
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
            buf0 = empty_strided_cpu((), (), torch.int64)
            cpp_fused_argmin_0(arg0_1, buf0)
            del arg0_1
            return (buf0, )
