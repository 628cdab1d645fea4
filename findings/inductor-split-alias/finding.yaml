format: 2
title: '[inductor] pieces of a `split` of a transposed result no longer share storage'
target: inductor
kind: alias
severity: graph-or-alias
signature:
  target: inductor
  symptom: 'alias: shares memory becomes separate'
  needs:
  - split
  - with:several-views
  - with:view
  - aten:split
  - 'culprit:lowerings: split (alias)'
aliases:
- target: inductor
  symptom: stride
  needs:
  - split
  - with:several-views
  - with:view
  - aten:split
status: open
origin: fuzzer
where: out[0] against out[1]
eager: shares memory
compiled: separate
culprit: 'lowerings: split'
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
  - file: torch/_inductor/graph.py
    function: GraphLowering.run_node
    line: 2233
    evidence: It imposes eager's stride order on each returned view separately, after the base has been realized as contiguous, so `require_strides` copies the first piece into a buffer of its own. The base of returned views should get eager's stride order, so that no view needs a copy.
    certainty: read
  - file: torch/_inductor/codegen/cpp.py
    function: CppTile2DKernel.gen_transposed_tile_load_store
    line: 3928
    evidence: Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: likely
  - file: torch/_inductor/codegen/cpp.py
    function: CppTile2DKernel.store
    line: 4009
    evidence: Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: likely
  - file: torch/_inductor/codegen/cpp.py
    function: CppTile2DKernel.load
    line: 3985
    evidence: Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: likely
  - file: torch/_inductor/codegen/cpp.py
    function: CppTile2DKernel.need_vec_transpose
    line: 3908
    evidence: Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: likely
  workaround:
    description: Move `t2 = t1 + 1` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(t1):
          t2 = t1 + 1
          return t2


      def program(x):
          t1 = x.transpose(0, 1)
          t2 = uncompiled(t1)
          t3 = t2.split(3)
          return t3


      def make_inputs():
          x = torch.tensor([[1.0, 2.0, 3.0, 4.0], [5.0, 6.0, 7.0, 8.0]])
          return (x,)
  stage: the forward code that Inductor generates
  listing: |-
    cpp_fused_add_split_transpose_0 = async_compile.cpp_pybinding(['const float*', 'float*', 'float*'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(const float* in_ptr0,
                           float* out_ptr0,
                           float* out_ptr1)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        {
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(4L); x0+=static_cast<int64_t>(8L))
            {
                for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(8L))
                {
                    {
                        if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(4L) && x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(2L)))
                        {
                            alignas(std::max(std::size_t(8), alignof(float))) float tmp0[8*8];
                            transpose_mxn<float,static_cast<int64_t>(2L),static_cast<int64_t>(4L),false>(in_ptr0 + static_cast<int64_t>(x0 + 4L*x1), static_cast<int64_t>(4L), tmp0, static_cast<int64_t>(2L));
                            for (long x0_inner = 0; x0_inner < static_cast<int64_t>(4L); x0_inner++)
                            {
                                auto tmp1 = at::vec::Vectorized<float>::loadu(tmp0 + static_cast<int64_t>(2L*x0_inner), static_cast<int64_t>(2L));
                                auto tmp2 = static_cast<float>(1.0);
                                auto tmp3 = at::vec::Vectorized<float>(tmp2);
                                auto tmp4 = tmp1 + tmp3;
                                tmp4.store(out_ptr0 + static_cast<int64_t>(x1 + 2L*x0 + 2L*x0_inner), static_cast<int64_t>(2L));
                            }
                        }
                    }
                }
            }
        }
        {
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(3L); x0+=static_cast<int64_t>(8L))
            {
                for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(8L))
                {
                    {
                        if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(3L) && x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(2L)))
                        {
                            alignas(std::max(std::size_t(8), alignof(float))) float tmp1[8*8];
                            for (long x0_inner = 0; x0_inner < static_cast<int64_t>(3L); x0_inner++)
                            {
                                auto tmp0 = at::vec::Vectorized<float>::loadu(out_ptr0 + static_cast<int64_t>(x1 + 2L*x0 + 2L*x0_inner), static_cast<int64_t>(2L));
                                tmp0.store(tmp1 + static_cast<int64_t>(2L*x0_inner), static_cast<int64_t>(2L));
                            }
                            transpose_mxn<float,static_cast<int64_t>(3L),static_cast<int64_t>(2L),false>(tmp1, static_cast<int64_t>(2L), out_ptr1 + static_cast<int64_t>(x0 + 3L*x1), static_cast<int64_t>(3L));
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
            arg0_1, = args
            args.clear()
            assert_size_stride(arg0_1, (2, 4), (4, 1), 'input')
            buf0 = empty_strided_cpu((4, 2), (2, 1), torch.float32)
            buf1 = empty_strided_cpu((3, 2), (1, 3), torch.float32)
            cpp_fused_add_split_transpose_0(arg0_1, buf0, buf1)
            del arg0_1
            return (buf1, reinterpret_tensor(buf0, (1, 2), (0, 1), 6), )
