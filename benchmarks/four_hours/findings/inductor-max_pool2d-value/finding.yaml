format: 2
title: '[inductor] `max_pool2d` puts zeros in the result, given NaN or infinity'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - input:non-finite
  - max_pool2d
  - aten:max_pool2d_with_indices
status: open
origin: fuzzer
statements: 1
where: out
eager: '[[[4]], [[4]]]'
compiled: '[[[0]], [[4]]]'
evidence: 'Distance from float64: eager 0, target 4.'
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
    function: _low_memory_max_pool_with_offsets
    line: 6292
    evidence: Switching off the lowering `prims._low_memory_max_pool_with_offsets` cures it. Its rarest step here is taken by 5 of 10 passing neighbours.
    certainty: shown
  - file: torch/_inductor/lowering.py
    function: _max_pool_with_offsets
    line: 6216
    evidence: A guess. Its rarest step here is taken by 5 of 10 passing neighbours.
    certainty: guess
  - file: torch/_inductor/lowering.py
    function: max_pool_checks
    line: 6156
    evidence: A guess. Its rarest step here is taken by 5 of 10 passing neighbours.
    certainty: guess
  - file: torch/_inductor/codegen/cpp.py
    function: CppVecKernel._load_or_store_non_contiguous
    line: 3084
    evidence: A guess. Its rarest step here is taken by 3 of 10 passing neighbours.
    certainty: guess
  - file: torch/_inductor/ir.py
    function: get_reduction_combine_fn.<locals>.argmax_combine_fn
    line: 1375
    evidence: A guess. Its rarest step here is taken by 4 of 10 passing neighbours.
    certainty: guess
  workaround:
    description: Move `a, b = torch.nn.functional.max_pool2d(x, 2, 3, 0, 2, True, True)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          a, b = torch.nn.functional.max_pool2d(x, 2, 3, 0, 2, True, True)
          return b


      def program(x):
          b = uncompiled(x)
          return b


      def make_inputs():
          x = torch.tensor([[[float("nan"), -0.375], [float("-inf"), 3.5], [float("nan"), 0.125]], [[0.75, 3.5], [-2.75, 1.625], [3.5, 0.0]]])
          return (x,)
  cure:
    knock_out: 'lowering: prims._low_memory_max_pool_with_offsets'
    spares:
    - torch/_inductor/lowering.py:_low_memory_max_pool_with_offsets
  stage: the forward code that Inductor generates
  listing: |-
    cpp_fused_max_pool2d_with_indices_0 = async_compile.cpp_pybinding(['const float*', 'int64_t*'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(const float* in_ptr0,
                           int64_t* out_ptr1)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        {
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(16L))
            {
                {
                    if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                    {
                        for (int64_t x0_tail = static_cast<int64_t>(0L);x0_tail < static_cast<int64_t>(2L); x0_tail++)
                        {
                            auto tmp0 = static_cast<int64_t>(0);
                            auto tmp1 = tmp0 >= tmp0;
                            auto tmp2 = static_cast<int64_t>(3);
                            auto tmp3 = tmp0 < tmp2;
                            auto tmp4 = tmp1 & tmp3;
                            auto tmp5 = static_cast<int64_t>(2);
                            auto tmp6 = tmp0 < tmp5;
                            auto tmp7 = tmp1 & tmp6;
                            auto tmp8 = tmp4 & tmp7;
                            auto tmp9 = [&]
                            {
                                auto tmp10 = in_ptr0[static_cast<int64_t>(6L*x0_tail)];
                                return tmp10;
                            }
                            ;
                            auto tmp11 = tmp8 ? tmp9() : -std::numeric_limits<decltype(tmp9())>::infinity();
                            auto tmp12 = tmp5 >= tmp0;
                            auto tmp13 = tmp5 < tmp5;
                            auto tmp14 = tmp12 & tmp13;
                            auto tmp15 = tmp4 & tmp14;
                            auto tmp16 = [&]
                            {
                                auto tmp17 = in_ptr0[static_cast<int64_t>(2L + 6L*x0_tail)];
                                return tmp17;
                            }
                            ;
                            auto tmp18 = tmp15 ? tmp16() : -std::numeric_limits<decltype(tmp16())>::infinity();
                            auto tmp19 = tmp11 > tmp18;
                            auto tmp20 = tmp11 == tmp18;
                            auto tmp21 = tmp11 != tmp11;
                            auto tmp22 = tmp18 != tmp18;
                            auto tmp23 = tmp21 > tmp22;
                            auto tmp24 = tmp19 || tmp23;
                            auto tmp25 = tmp21 && tmp22;
                            auto tmp26 = tmp20 || tmp25;
                            auto tmp27 = static_cast<int64_t>(1);
                            auto tmp28 = tmp0 < tmp27;
                            auto tmp29 = tmp26 && tmp28;
                            auto tmp30 = tmp24 || tmp29;
                            auto tmp31 = tmp30 ? tmp11 : tmp18;
                            auto tmp32 = tmp30 ? tmp0 : tmp27;
                            auto tmp33 = tmp5 < tmp2;
                            auto tmp34 = tmp12 & tmp33;
                            auto tmp35 = tmp34 & tmp7;
                            auto tmp36 = [&]
                            {
                                auto tmp37 = in_ptr0[static_cast<int64_t>(4L + 6L*x0_tail)];
                                return tmp37;
                            }
                            ;
                            auto tmp38 = tmp35 ? tmp36() : -std::numeric_limits<decltype(tmp36())>::infinity();
                            auto tmp39 = tmp31 > tmp38;
                            auto tmp40 = tmp31 == tmp38;
                            auto tmp41 = tmp31 != tmp31;
                            auto tmp42 = tmp38 != tmp38;
                            auto tmp43 = tmp41 > tmp42;
                            auto tmp44 = tmp39 || tmp43;
                            auto tmp45 = tmp41 && tmp42;
                            auto tmp46 = tmp40 || tmp45;
                            auto tmp47 = tmp32 < tmp5;
                            auto tmp48 = tmp46 && tmp47;
                            auto tmp49 = tmp44 || tmp48;
                            auto tmp50 = tmp49 ? tmp31 : tmp38;
                            auto tmp51 = tmp49 ? tmp32 : tmp5;
                            auto tmp52 = tmp34 & tmp14;
                            auto tmp53 = [&]
                            {
                                auto tmp54 = in_ptr0[static_cast<int64_t>(6L + 6L*x0_tail)];
                                return tmp54;
                            }
                            ;
                            auto tmp55 = tmp52 ? tmp53() : -std::numeric_limits<decltype(tmp53())>::infinity();
                            auto tmp56 = tmp50 > tmp55;
                            auto tmp57 = tmp50 == tmp55;
                            auto tmp58 = tmp50 != tmp50;
                            auto tmp59 = tmp55 != tmp55;
                            auto tmp60 = tmp58 > tmp59;
                            auto tmp61 = tmp56 || tmp60;
                            auto tmp62 = tmp58 && tmp59;
                            auto tmp63 = tmp57 || tmp62;
                            auto tmp64 = tmp51 < tmp2;
                            auto tmp65 = tmp63 && tmp64;
                            auto tmp66 = tmp61 || tmp65;
                            auto tmp67 = tmp66 ? tmp50 : tmp55;
                            auto tmp68 = tmp66 ? tmp51 : tmp2;
                            auto tmp69 = c10::convert<int8_t>(tmp68);
                            auto tmp70 = 4L;
                            auto tmp71 = c10::convert<int64_t>(tmp70);
                            auto tmp72 = int64_t(static_cast<std::make_unsigned_t<int64_t>>(tmp69) + static_cast<std::make_unsigned_t<int64_t>>(tmp71));
                            auto tmp73 = tmp69 < 0;
                            auto tmp74 = tmp73 ? tmp72 : tmp69;
                            auto tmp75 = tmp74;
                            auto tmp76 = c10::convert<int64_t>(tmp75);
                            TORCH_CHECK((0 <= tmp76) & (tmp76 < 4L), "index out of bounds: 0 <= tmp76 < 4L");
                            auto tmp78 = 2L*tmp74;
                            auto tmp79 = c10::convert<int64_t>(tmp78);
    [...]
