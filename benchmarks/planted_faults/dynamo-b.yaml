# Model-written faults in Dynamo, for torch 2.13.0. `benchmarks/planted/faults.py` explains the keys.
# Held out: measure with this set, and do not read it when working on the grammar.
format: 1
faults:
- name: appendleft_evicts_new_item
  kind: containers
  description: appendleft on a full deque drops the new item, not the last
  file: _dynamo/variables/lists.py
  function: DequeVariable.call_method
  branch: "'appendleft'"
  anchor: slice(None, maxlen)
  edit: slice_within_maxlen
  witness: |
    import collections
    def program(x):
        queue = collections.deque([2, 3], maxlen=2)
        queue.appendleft(4)
        return x * queue[0]

- name: falling_range_too_long
  kind: containers
  description: A range with a step below -1 includes its stop
  file: _dynamo/variables/lists.py
  function: RangeVariable.range_length
  anchor: lo - 1 - hi
  when: step < -1
  edit: lo - hi
  witness: |
    def program(x):
        for i in range(6, 2, -2):
            x = x + i
        return x

- name: defaultdict_keeps_no_constant
  kind: containers
  description: Reading a missing key of a defaultdict does not store a constant default
  file: _dynamo/variables/user_defined.py
  function: DefaultDictVariable._missing_impl
  anchor: self._base_vt.call_method(...)
  when: istype(default_var, ConstantVariable)
  edit: None
  witness: |
    import collections
    def program(x):
        counts = collections.defaultdict(int)
        return x + counts["a"] + len(counts)

- name: zip_longest_fills_once
  kind: builtins
  description: itertools.zip_longest uses its fill value once, and then None
  file: _dynamo/polyfills/itertools.py
  function: zip_longest
  anchor: itertools.repeat(fillvalue)
  edit: itertools.repeat(None)
  witness: |
    import itertools
    def program(x):
        return x + 1, list(itertools.zip_longest([1, 2, 3], [4], fillvalue=0))

- name: filter_none_keeps_falsy
  kind: builtins
  description: filter(None, ...) drops only None, and keeps other false items
  file: _dynamo/variables/iter.py
  function: FilterVariable.tp_iternext_impl
  anchor: res = item
  edit: res = ConstantVariable.create(not item.is_constant_none())
  witness: |
    def program(x):
        return x * len(list(filter(None, [0, 1, None, 2])))

- name: itemgetter_gives_list
  kind: builtins
  description: operator.itemgetter with several keys returns a list
  file: _dynamo/polyfills/operator.py
  function: itemgetter
  anchor: tuple(...)
  edit: '[obj[key] for key in items]'
  witness: |
    import operator
    def program(x):
        return operator.itemgetter(1, 0)([x + 1, x + 2])

- name: extra_keywords_sorted
  kind: calls
  description: An inlined function gets its **kwargs in alphabetical order
  file: _dynamo/variables/functions.py
  function: bind_args_cached
  anchor: wrap_bound_arg(tx, rem_kw)
  when: len(rem_kw) > 1
  edit: wrap_bound_arg(tx, dict(sorted(rem_kw.items())))
  witness: |
    def first(**named): return list(named.values())[0]
    def program(x):
        return first(b=x + 1, a=x + 2)

- name: starred_suffix_reversed
  kind: calls
  description: The targets after a starred one get their values in reverse order
  file: _dynamo/symbolic_convert.py
  function: InstructionTranslatorBase.UNPACK_EX
  anchor: reversed(vals_suffix)
  when: suffix > 1
  edit: vals_suffix
  witness: |
    def program(x):
        *rest, a, b = x, x + 1, x * 3
        return a - b

- name: raise_from_loses_cause
  kind: control
  description: raise ... from leaves __cause__ as None
  file: _dynamo/symbolic_convert.py
  function: InstructionTranslatorBase.RAISE_VARARGS
  anchor: self._create_exception_type(from_vt)
  edit: ConstantVariable.create(None)
  witness: |
    def program(x):
        try:
            raise ValueError("a") from KeyError("b")
        except ValueError as error:
            return x + 1 if error.__cause__ is None else x + 2

- name: send_delivers_none
  kind: control
  description: A generator receives None, whatever is sent to it
  file: _dynamo/variables/functions.py
  function: LocalGeneratorObjectVariable.call_method
  anchor: self.gen_send_ex2(...)
  edit: self.gen_send_ex2(tx, ConstantVariable.create(None))
  witness: |
    def echo():
        got = yield 1
        yield got
    def program(x):
        source = echo()
        next(source)
        return x + 1, source.send(3)

- name: class_pattern_takes_last_fields
  kind: control
  description: A class pattern with fewer positions than fields binds the last fields
  file: _dynamo/polyfills/__init__.py
  function: impl_MATCH_CLASS
  anchor: match_args[:nargs]
  edit: match_args[-nargs:]
  witness: |
    import dataclasses
    @dataclasses.dataclass
    class Point:
        a: int
        b: int
    def program(x):
        match Point(2, 3):
            case Point(first):
                return x * first

- name: isub_calls_sub
  kind: classes
  description: -= on a user object calls __sub__ although it has __isub__
  file: _dynamo/variables/user_defined.py
  function: UserDefinedObjectVariable.nb_inplace_subtract_impl
  anchor: "'__isub__'"
  when: hasattr(self.value_type, '__sub__')
  edit: "'__sub__'"
  witness: |
    class Box:
        def __init__(self, value): self.value = value
        def __sub__(self, other): return Box(self.value - other)
        def __isub__(self, other):
            self.value = self.value - other
            return self
    def program(x):
        box = same = Box(x)
        box -= 1
        return same.value * box.value

- name: class_lookup_skips_mixin
  kind: classes
  description: With two bases, an attribute that both define comes from the second
  file: _dynamo/variables/user_defined.py
  function: UserDefinedObjectVariable.lookup_class_mro_attr
  anchor: self.value.__class__.__mro__
  when: len(self.value_type.__bases__) == 2 and all(name in vars(base) for base in self.value_type.__bases__)
  edit: (self.value_type, *self.value_type.__bases__[::-1], *self.value_type.__mro__)
  witness: |
    class Left:
        def scale(self): return 2
    class Right:
        def scale(self): return 3
    class Both(Left, Right):
        pass
    def program(x):
        return x * Both().scale()

- name: dict_pop_not_replayed
  kind: side-effects
  description: A key that is popped from a dict argument stays in it
  file: _dynamo/variables/dicts.py
  function: ConstDictVariable.call_method
  branch: "'pop'"
  anchor: self.should_reconstruct_all = True
  when: self.source
  edit: pass
  witness: |
    def program(x, table):
        return x + table.pop("a")
    def drive(run, inputs):
        table = {"a": 1, "b": 2}
        return run(*inputs, table), table

- name: delattr_not_replayed
  kind: side-effects
  description: Deleting an attribute of an outside object is not replayed
  file: _dynamo/side_effects.py
  function: SideEffects.codegen_update_mutated
  anchor: name in original_dict
  edit: 'False'
  witness: |
    class Box:
        pass
    def program(x, box):
        del box.scale
        return x + 1
    def drive(run, inputs):
        box = Box()
        box.scale = 3
        return run(*inputs, box), hasattr(box, "scale")

- name: iterator_advanced_once
  kind: side-effects
  description: An outside iterator is advanced once, however many items were taken
  file: _dynamo/side_effects.py
  function: SideEffects.codegen_update_mutated
  anchor: var.index
  when: var.index > 1
  edit: '1'
  witness: |
    def program(x, items):
        return x + next(items) + next(items)
    def drive(run, inputs):
        items = iter((1, 2, 3))
        return run(*inputs, items), list(items)

- name: rebuilt_deque_unbounded
  kind: graph-breaks
  description: A deque loses its maxlen when it leaves the compiled frame
  file: _dynamo/variables/lists.py
  function: DequeVariable.reconstruct
  anchor: self.maxlen
  edit: ConstantVariable.create(None)
  witness: |
    import collections
    def program(x):
        return collections.deque([x + 1], maxlen=2)
    def drive(run, inputs):
        return run(*inputs).maxlen

- name: rebuilt_dict_loses_identity
  kind: graph-breaks
  description: After a graph break, two references to a new dict are two dicts
  file: _dynamo/codegen.py
  function: PyCodegen.__call__
  anchor: value in self.tempvars
  when: type(value).__name__ == 'ConstDictVariable'
  edit: 'False'
  witness: |
    def program(x):
        table = {"a": x + 1}
        holder = [1, table]
        torch._dynamo.graph_break()
        table["a"] = x * 5
        return holder[1]["a"] + 1

- name: absent_key_unguarded
  kind: guards
  description: That a dict argument lacks a key is not guarded
  file: _dynamo/variables/dicts.py
  function: ConstDictVariable.install_dict_contains_guard
  anchor: install_guard(...)
  when: not contains and is_from_local_source(self.source)
  edit: None
  witness: |
    def program(x, table):
        return x * table.get("scale", 2)
    def drive(run, inputs):
        return run(*inputs, {}), run(*inputs, {"scale": 3})

- name: dict_length_unguarded
  kind: guards
  description: len of a dict installs no guard
  file: _dynamo/variables/dicts.py
  function: ConstDictVariable.mp_length
  anchor: self.install_dict_keys_match_guard()
  when: self.source
  edit: None
  witness: |
    def program(x, table):
        return x * len(table)
    def drive(run, inputs):
        return run(*inputs, {"a": 1}), run(*inputs, {"a": 1, "b": 2})

- name: slice_step_unguarded
  kind: guards
  description: The step of a slice or range that comes from outside is not guarded
  file: _dynamo/variables/builder.py
  function: VariableBuilder.wrap_slice_range
  anchor: VariableBuilder(...)(getattr(value, k))
  when: k == 'step' and ConstantVariable.is_literal(value.step)
  edit: ConstantVariable.create(value.step)
  witness: |
    def program(x, part):
        return x[part] + 1
    def drive(run, inputs):
        return run(*inputs, slice(0, 2, 1)), run(*inputs, slice(0, 2, 2))

- name: global_int_unguarded
  kind: guards
  description: The value of a global int is not guarded
  file: _dynamo/guards.py
  function: GuardBuilder.EQUALS_MATCH
  anchor: self...add_equals_match_guard(...)
  when: type(val) is int and type(guard.originating_source) is GlobalSource
  edit: None
  witness: |
    scale = 2
    def program(x):
        return x * scale
    def drive(run, inputs):
        global scale
        scale = 2
        first = run(*inputs)
        scale = 3
        return first, run(*inputs)

- name: enum_guarded_by_type
  kind: guards
  description: Any member of an enum passes the guard of another
  file: _dynamo/variables/builder.py
  function: VariableBuilder._wrap
  branch: enum.Enum
  anchor: GuardBuilder.ID_MATCH
  edit: GuardBuilder.TYPE_MATCH
  witness: |
    import enum
    class Mode(enum.Enum):
        ADD = 1
        SUB = 2
    def program(x, mode):
        return x + 1 if mode is Mode.ADD else x - 1
    def drive(run, inputs):
        return run(*inputs, Mode.ADD), run(*inputs, Mode.SUB)

- name: shadowing_unguarded
  kind: guards
  description: An instance attribute that later hides a class attribute or method is not noticed
  file: _dynamo/variables/user_defined.py
  function: UserDefinedObjectVariable.get_source_by_walking_mro
  anchor: name not in self.value.__dict__
  edit: 'False'
  witness: |
    class Box:
        scale = 2
    def program(x, box):
        return x * box.scale
    def drive(run, inputs):
        box = Box()
        first = run(*inputs, box)
        box.scale = 3
        return first, run(*inputs, box)

- name: closure_constant_unguarded
  kind: guards
  description: A number in the closure of an inlined function is not guarded
  file: _dynamo/variables/functions.py
  function: UserFunctionVariable.bind_args
  anchor: closure_cell_contents
  when: type(cell.cell_contents) in (int, float)
  edit: None
  witness: |
    def scaler(by):
        return lambda x: x * by
    def program(x, step):
        return step(x)
    def drive(run, inputs):
        return run(*inputs, scaler(2)), run(*inputs, scaler(3))

- name: partial_keywords_unguarded
  kind: guards
  description: A functools.partial with further keywords passes the guards of one with fewer
  file: _dynamo/variables/builder.py
  function: VariableBuilder._wrap
  branch: functools.partial
  anchor: GuardBuilder.DICT_KEYS_MATCH
  edit: GuardBuilder.TYPE_MATCH
  witness: |
    import functools
    def scale(x, by=2): return x * by
    def program(x, step):
        return step(x)
    def drive(run, inputs):
        return run(*inputs, functools.partial(scale)), run(*inputs, functools.partial(scale, by=3))

- name: module_tuple_unguarded
  kind: guards
  description: A tuple of constants on a module is guarded by its length alone
  file: _dynamo/variables/builder.py
  function: VariableBuilder.wrap_listlike
  branch: is_unspecialized_nn_module
  anchor: GuardBuilder.CONSTANT_MATCH
  edit: GuardBuilder.TYPE_MATCH
  witness: |
    class Net(torch.nn.Module):
        def forward(self, x): return x * self.scales[0]
    def program(x, net):
        return net(x)
    def drive(run, inputs):
        net = Net()
        net.scales = (2, 1)
        first = run(*inputs, net)
        net.scales = (3, 1)
        return first, run(*inputs, net)

- name: strides_unguarded
  kind: guards
  description: The strides of a tensor with two or more dimensions are not guarded
  file: _dynamo/guards.py
  function: GuardBuilder.TENSOR_MATCH
  anchor: convert...(metadata['stride'])
  when: len(size) > 1
  edit: '[None] * len(size)'
  witness: |
    def program(x):
        return x + 1 if x.is_contiguous() else x + 2
    def drive(run, inputs):
        square = torch.ones(2, 2)
        return run(square), run(square.t())

- name: no_grad_state_unguarded
  kind: guards
  description: Code that was compiled under no_grad has no guard on the global state
  file: _dynamo/guards.py
  function: GuardBuilder.GLOBAL_STATE
  anchor: self...add_global_state_guard(...)
  when: not torch.is_grad_enabled()
  edit: None
  witness: |
    def program(x):
        return x + 1 if torch.is_grad_enabled() else x + 2
    def drive(run, inputs):
        with torch.no_grad():
            first = run(*inputs)
        return first, run(*inputs)
