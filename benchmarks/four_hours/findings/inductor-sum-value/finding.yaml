format: 2
title: '[inductor] `sum` is imprecise in the result (relative error 3e-05)'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - sum
  - aten:sum
status: open
origin: fuzzer
statements: 3
where: out
eager: '[6145.875, 6140.375, 6140.875, 6141.375] from index [0] (16 of 16 differ)'
compiled: '[6146.005, 6140.192, 6140.7, 6141.497] from index [0] (16 of 16 differ)'
evidence: 'Distance from float64: eager 9.16e-05, target 0.183.'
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
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/ir.py
    function: Reduction.num_splits
    line: 1697
    evidence: A guess. Its rarest step here is taken by 2 of 12 passing neighbours.
    certainty: guess
  - file: torch/_inductor/ir.py
    function: Reduction.num_splits.<locals>.get_read_indices
    line: 1714
    evidence: A guess. Its rarest step here is taken by 2 of 12 passing neighbours.
    certainty: guess
  - file: torch/_inductor/codegen/cpp.py
    function: CppKernelProxy.codegen_functions
    line: 4795
    evidence: A guess. Its rarest step here is taken by 2 of 12 passing neighbours.
    certainty: guess
  - file: torch/_inductor/codegen/cpp.py
    function: CppKernelProxy.aggregate_reduction_buffers.<locals>.aggregate_reduction_prefix_suffix
    line: 4995
    evidence: A guess. Its rarest step here is taken by 2 of 12 passing neighbours.
    certainty: guess
  - file: torch/_inductor/codegen/cpp.py
    function: LoopNest.max_parallel_depth.<locals>.has_scalar_kernel
    line: 6421
    evidence: A guess. Its rarest step here is taken by 2 of 12 passing neighbours.
    certainty: guess
  workaround:
    description: Move `a = x.sum(dim=0)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          a = x.sum(dim=0)
          return a


      def program(x):
          a = uncompiled(x)
          h248_1_5 = x + 1
          h248_1_6 = x + 1
          return a


      def make_inputs():
          x = ((torch.arange(65536.0).reshape(4096, 16) * 4 % 65537 + 16384.5) / 32768).requires_grad_()
          return (x,)
  stage: the forward code that Inductor generates
  listing: |-
    cpp_fused_sum_0 = async_compile.cpp_pybinding(['const float*', 'float*'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(const float* in_ptr0,
                           float* out_ptr0)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        {
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(16L); x0+=static_cast<int64_t>(16L))
            {
                {
                    float tmp_acc0 = 0;
                    at::vec::Vectorized<float> tmp_acc0_vec = at::vec::Vectorized<float>(0);
                    for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(4096L); x1+=static_cast<int64_t>(1L))
                    {
                        {
                            if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(16L)))
                            {
                                auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0 + 16L*x1), static_cast<int64_t>(16));
                                tmp_acc0_vec = tmp_acc0_vec + tmp0;
                            }
                        }
                    }
                    if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(16L)))
                    {
                        tmp_acc0_vec.store(out_ptr0 + static_cast<int64_t>(x0));
                    }
                }
            }
        }
        inductor_cpu_integer_div_error_flag = nullptr;
        inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
    }
    ''')
        def call(self, args):
            primals_1, = args
            args.clear()
            assert_size_stride(primals_1, (4096, 16), (16, 1), 'input')
            buf0 = empty_strided_cpu((16, ), (1, ), torch.float32)
            cpp_fused_sum_0(primals_1, buf0)
            del primals_1
            return (buf0, )
