format: 2
title: '[inductor] `copy_strided` gives a wrong result, given float64 tensors'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - copy_strided
  - dtype:float64
  - aten:copy_strided
status: open
origin: fuzzer
where: out
eager: '[-0.3671875, -0.1953125, -0.0234375, 0.1484375] from index [2, 0] (155 of 198 differ)'
compiled: '[1.523438, 1.695312, 1.867188, 2.039062] from index [2, 0] (155 of 198 differ)'
evidence: 'Distance from float64: eager 0, target 2.56.'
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
  - file: torch/_inductor/lowering.py
    function: copy_strided
    line: 4998
    evidence: Switching off the lowering `prims.copy_strided` cures it. Its rarest step here is taken by 2 of 10 passing neighbours.
    certainty: shown
  - file: torch/_inductor/codegen/cpp.py
    function: CppKernelProxy.codegen_functions
    line: 4795
    evidence: A guess. Its rarest step here is taken by 2 of 10 passing neighbours.
    certainty: guess
  - file: torch/_inductor/codegen/cpp.py
    function: CppTile2DKernel.gen_transposed_tile_load_store
    line: 3928
    evidence: A guess. Its rarest step here is taken by 2 of 10 passing neighbours.
    certainty: guess
  - file: torch/_inductor/codegen/cpp.py
    function: CppTile2DKernel.store
    line: 4009
    evidence: A guess. Its rarest step here is taken by 2 of 10 passing neighbours.
    certainty: guess
  - file: torch/_inductor/codegen/cpp.py
    function: CppTile2DKernel.need_vec_transpose
    line: 3908
    evidence: A guess. Its rarest step here is taken by 2 of 10 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = torch.ops.prims.copy_strided(x, [1, 2])` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          t1 = torch.ops.prims.copy_strided(x, [1, 2])
          return t1


      def program(x):
          t1 = uncompiled(x)
          t2 = t1 + 1
          return t2


      def make_inputs():
          x = ((torch.arange(198.0).reshape(33, 6) * 11 % 199 - 98.5) / 64).double()
          return (x,)
  cure:
    knock_out: 'lowering: prims.copy_strided'
    spares:
    - torch/_inductor/lowering.py:copy_strided
  stage: the forward code that Inductor generates
  listing: |-
    cpp_fused_add_copy_strided_0 = async_compile.cpp_pybinding(['double*', 'const double*'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(double* in_out_ptr0,
                           const double* in_ptr0)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        auto out_ptr0 = in_out_ptr0;
        {
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(33L); x0+=static_cast<int64_t>(16L))
            {
                for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(6L); x1+=static_cast<int64_t>(16L))
                {
                    {
                        if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(32L) && x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(6L)))
                        {
                            alignas(std::max(std::size_t(16), alignof(double))) double tmp1[16*16];
                            for (long x0_inner = 0; x0_inner < static_cast<int64_t>(16); x0_inner++)
                            {
                                auto tmp0 = at::vec::VectorizedN<double,2>::loadu(in_ptr0 + static_cast<int64_t>(x1 + 6L*x0 + 6L*x0_inner), static_cast<int64_t>(6L));
                                tmp0.store(tmp1 + static_cast<int64_t>(6L*x0_inner), static_cast<int64_t>(6L));
                            }
                            transpose_mxn<double,static_cast<int64_t>(16),static_cast<int64_t>(6L),false>(tmp1, static_cast<int64_t>(6L), out_ptr0 + static_cast<int64_t>(x0 + 33L*x1), static_cast<int64_t>(33L));
                        }
                        if(C10_UNLIKELY(x0 >= static_cast<int64_t>(32L) && x0 < static_cast<int64_t>(33L) && x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(6L)))
                        {
                            alignas(std::max(std::size_t(16), alignof(double))) double tmp1[16*16];
                            for (long x0_inner = 0; x0_inner < static_cast<int64_t>(1L); x0_inner++)
                            {
                                auto tmp0 = at::vec::VectorizedN<double,2>::loadu(in_ptr0 + static_cast<int64_t>(x1 + 6L*x0 + 6L*x0_inner), static_cast<int64_t>(6L));
                                tmp0.store(tmp1 + static_cast<int64_t>(6L*x0_inner), static_cast<int64_t>(6L));
                            }
                            transpose_mxn<double,static_cast<int64_t>(1L),static_cast<int64_t>(6L),false>(tmp1, static_cast<int64_t>(6L), out_ptr0 + static_cast<int64_t>(x0 + 33L*x1), static_cast<int64_t>(33L));
                        }
                    }
                }
            }
        }
        {
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(198L); x0+=static_cast<int64_t>(16L))
            {
                {
                    if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(192L)))
                    {
                        auto tmp0 = at::vec::VectorizedN<double,2>::loadu(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(16));
                        auto tmp1 = static_cast<double>(1.0);
                        auto tmp2 = at::vec::VectorizedN<double,2>(tmp1);
                        auto tmp3 = tmp0 + tmp2;
                        tmp3.store(in_out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(16));
                    }
                    if(C10_UNLIKELY(x0 >= static_cast<int64_t>(192L) && x0 < static_cast<int64_t>(198L)))
                    {
                        auto tmp0 = at::vec::VectorizedN<double,2>::loadu(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(6L));
                        auto tmp1 = static_cast<double>(1.0);
                        auto tmp2 = at::vec::VectorizedN<double,2>(tmp1);
                        auto tmp3 = tmp0 + tmp2;
                        tmp3.store(in_out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(6L));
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
            assert_size_stride(arg0_1, (33, 6), (6, 1), 'input')
            buf0 = empty_strided_cpu((33, 6), (1, 33), torch.float64)
            buf1 = buf0; del buf0  # reuse
            cpp_fused_add_copy_strided_0(buf1, arg0_1)
            del arg0_1
            return (buf1, )
