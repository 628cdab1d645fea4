format: 2
title: '[inductor] `addcmul_` with `value=` turns an integer tensor into float32'
target: inductor
kind: dtype
severity: wrong-result
signature:
  target: inductor
  symptom: dtype
  needs:
  - addcmul
  - dtype:integer
  - with:write
  - aten:addcmul
  - 'culprit:lowerings: fma (dtype)'
status: open
origin: fuzzer
statements: 2
where: out
eager: torch.int64
compiled: torch.float32
culprit: 'lowerings: fma'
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
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/tensor.py
    function: TensorVariable.method_addcmul_
    line: 2191
    evidence: It rewrites `addcmul_` to `prims.fma` for every dtype, but that prim is traced as integer and lowered with `INT_TO_FLOAT` promotion (codegen/common.py, line 1555), so the `copy_` that would cast back is removed as a no-op. Integer tensors should skip the rewrite, or the lowering should keep their dtype.
    certainty: read
  - file: torch/_inductor/fx_passes/post_grad.py
    function: remove_noop_ops
    line: 2018
    evidence: Switching off the pass `remove_noop_ops` cures it. It is cured if `not node_is_view and node_storage in output_storages and (src_storage in input_storages or src_stora` (line 2018) is taken as True. Its rarest step here is taken by 1 of 11 passing neighbours.
    certainty: shown
  - file: torch/_inductor/codegen/cpp.py
    function: CppVecKernel.get_to_dtype_expr
    line: 3825
    evidence: A guess. Its rarest step here is taken by 3 of 11 passing neighbours.
    certainty: guess
  - file: torch/_inductor/codegen/cpp.py
    function: CppVecOverrides.to_dtype
    line: 1775
    evidence: A guess. Its rarest step here is taken by 3 of 11 passing neighbours.
    certainty: guess
  - file: torch/_inductor/lowering.py
    function: to_dtype.<locals>._to_dtype
    line: 1088
    evidence: A guess. Its rarest step here is taken by 3 of 11 passing neighbours.
    certainty: guess
  workaround:
    description: Set `torch._dynamo.config.enable_dynamo_decompositions = False`.
    settings:
      dynamo.enable_dynamo_decompositions: false
  cure:
    knock_out: 'branch: torch/_inductor/fx_passes/post_grad.py:remove_noop_ops: True for not node_is_view and node_storage in output_storages and (src_storage in input_storages or src_storage in output_storages)'
  stage: the forward code that Inductor generates
  listing: |-
    cpp_fused_add_fma_mul_0 = async_compile.cpp_pybinding(['const int64_t*', 'const int64_t*', 'float*'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(const int64_t* in_ptr0,
                           const int64_t* in_ptr1,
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
                        auto tmp0 = at::vec::VectorizedN<int64_t,2>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                        auto tmp4 = at::vec::VectorizedN<int64_t,2>::loadu(in_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                        auto tmp1 = static_cast<int64_t>(1);
                        auto tmp2 = at::vec::VectorizedN<int64_t,2>(tmp1);
                        auto tmp3 = tmp0 + tmp2;
                        auto tmp5 = tmp3 * tmp4;
                        auto tmp6 = at::vec::convert<float,1,int64_t,2>(tmp5);
                        auto tmp7 = at::vec::convert<float,1,int64_t,2>(tmp3);
                        auto tmp8 = static_cast<float>(2.0);
                        auto tmp9 = at::vec::Vectorized<float>(tmp8);
                        auto tmp10 = fmadd(tmp6, tmp9, tmp7);
                        tmp10.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                    }
                }
            }
        }
        inductor_cpu_integer_div_error_flag = nullptr;
        inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
    }
    ''')
        def call(self, args):
            arg0_1, arg1_1 = args
            args.clear()
            assert_size_stride_grouped((arg0_1, arg1_1), ((2, ), (2, )), ((1, ), (1, )), 'input')
            buf0 = empty_strided_cpu((2, ), (1, ), torch.float32)
            cpp_fused_add_fma_mul_0(arg0_1, arg1_1, buf0)
            del arg0_1
            del arg1_1
            return (buf0, )
