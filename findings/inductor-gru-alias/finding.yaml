format: 2
title: '[inductor] the final hidden state of a `GRU` shares memory with its output sequence'
target: inductor
kind: alias
severity: graph-or-alias
signature:
  target: inductor
  symptom: 'alias: separate becomes shares memory'
  needs:
  - GRU
  - set:dynamo.allow_rnn
  - aten:add
  - aten:mm
  - aten:mul
  - aten:sigmoid
  - aten:stack
  - aten:sub
  - aten:tanh
  - aten:unbind
  - aten:unsafe_split
  - aten:zeros
  - 'culprit:lowerings: squeeze_2 (alias)'
aliases:
- target: inductor
  symptom: 'alias: separate becomes shares memory'
  needs:
  - RNN
  - set:dynamo.allow_rnn
  - aten:add
  - aten:addmm
  - aten:relu
  - aten:stack
  - aten:unbind
  - aten:zeros
  - 'culprit:lowerings: squeeze_2 (alias)'
status: open
origin: fuzzer
where: out[0] against out[1]
eager: separate
compiled: shares memory
culprit: 'lowerings: squeeze_2'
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
  - file: torch/_inductor/ir.py
    function: ConcatKernel.create
    line: 7577
    evidence: It computes an input of `cat` directly in the result's storage unless the graph mutates that input, and does not ask whether the input is returned too, as the last hidden state is once its clone has been removed. `allow_alias` should also be false when both an input and the result back graph outputs.
    certainty: read
  - file: torch/_inductor/fx_passes/post_grad.py
    function: remove_noop_ops
    line: 2018
    evidence: Switching off the pass `remove_noop_ops` cures it. It is cured if `not node_is_view and node_storage in output_storages and (src_storage in input_storages or src_stora` (line 2018) is taken as True. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/joint_graph.py
    function: pointless_view_pair
    line: 1064
    evidence: A guess. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: guess
  - file: torch/_inductor/scheduler.py
    function: Scheduler._can_fuse
    line: 11006
    evidence: A guess. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: guess
  - file: torch/_inductor/fx_passes/post_grad.py
    function: _storage_base
    line: 1815
    evidence: A guess. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: guess
  workaround:
    description: Set `torch._inductor.config.disabled_passes = 'remove_noop_ops'`.
    settings:
      inductor.disabled_passes: remove_noop_ops
  cure:
    knock_out: 'branch: torch/_inductor/fx_passes/post_grad.py:remove_noop_ops: True for not node_is_view and node_storage in output_storages and (src_storage in input_storages or src_storage in output_storages)'
  stage: the forward code that Inductor generates
  listing: |-
    cpp_fused_zeros_0 = async_compile.cpp_pybinding(['float*'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(float* out_ptr0)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        {
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(8L))
            {
                {
                    if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                    {
                        auto tmp0 = static_cast<float>(0.0);
                        auto tmp1 = at::vec::Vectorized<float>(tmp0);
                        tmp1.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                    }
                }
            }
        }
        inductor_cpu_integer_div_error_flag = nullptr;
        inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
    }
    ''')
    cpp_fused__unsafe_view_add_cat_mul_sigmoid_split_sub_tanh_unbind_unsqueeze_zeros_1 = async_compile.cpp_pybinding(['const float*', 'const float*', 'float*', 'float*', 'float*', 'float*', 'float*', 'float*'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(const float* in_ptr0,
                           const float* in_ptr1,
                           float* out_ptr0,
                           float* out_ptr1,
                           float* out_ptr2,
                           float* out_ptr3,
                           float* out_ptr4,
                           float* out_ptr5)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        {
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(8L))
            {
                {
                    if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                    {
                        auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(2L + x0), static_cast<int64_t>(2L));
                        auto tmp1 = at::vec::Vectorized<float>::loadu(in_ptr1 + static_cast<int64_t>(2L + x0), static_cast<int64_t>(2L));
                        auto tmp4 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                        auto tmp5 = at::vec::Vectorized<float>::loadu(in_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                        auto tmp8 = at::vec::Vectorized<float>::loadu(in_ptr1 + static_cast<int64_t>(4L + x0), static_cast<int64_t>(2L));
                        auto tmp9 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(4L + x0), static_cast<int64_t>(2L));
                        auto tmp2 = tmp0 + tmp1;
                        auto tmp3 = decltype(tmp2)(1)/(decltype(tmp2)(1) + tmp2.neg().exp());
                        auto tmp6 = tmp4 + tmp5;
                        auto tmp7 = decltype(tmp6)(1)/(decltype(tmp6)(1) + tmp6.neg().exp());
                        auto tmp10 = tmp9 * tmp7;
                        auto tmp11 = tmp8 + tmp10;
                        auto tmp12 = tmp11.tanh();
                        auto tmp13 = static_cast<float>(0.0);
                        auto tmp14 = at::vec::Vectorized<float>(tmp13);
                        auto tmp15 = tmp14 - tmp12;
                        auto tmp16 = tmp15 * tmp3;
                        auto tmp17 = tmp16 + tmp12;
                        tmp3.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                        tmp7.store(out_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                        tmp12.store(out_ptr2 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                        tmp15.store(out_ptr3 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                        tmp17.store(out_ptr4 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                        tmp17.store(out_ptr5 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                    }
                }
            }
        }
        inductor_cpu_integer_div_error_flag = nullptr;
        inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
    }
    ''')
    cpp_fused__unsafe_view_add_mul_sigmoid_split_sub_tanh_tanh_backward_unbind_2 = async_compile.cpp_pybinding(['float*', 'const float*', 'const float*', 'float*', 'float*', 'float*', 'float*'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(float* in_out_ptr0,
                           const float* in_ptr0,
                           const float* in_ptr1,
                           float* out_ptr0,
                           float* out_ptr1,
                           float* out_ptr3,
                           float* out_ptr4)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        {
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(8L))
            {
                {
                    if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                    {
                        auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(2L + x0), static_cast<int64_t>(2L));
                        auto tmp1 = at::vec::Vectorized<float>::loadu(in_ptr1 + static_cast<int64_t>(8L + x0), static_cast<int64_t>(2L));
                        auto tmp4 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                        auto tmp5 = at::vec::Vectorized<float>::loadu(in_ptr1 + static_cast<int64_t>(6L + x0), static_cast<int64_t>(2L));
                        auto tmp8 = at::vec::Vectorized<float>::loadu(in_ptr1 + static_cast<int64_t>(10L + x0), static_cast<int64_t>(2L));
                        auto tmp9 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(4L + x0), static_cast<int64_t>(2L));
                        auto tmp13 = at::vec::Vectorized<float>::loadu(in_out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
    [...]
