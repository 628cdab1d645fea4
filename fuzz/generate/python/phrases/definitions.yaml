# Classes and functions that a case gets when it mentions them.
Box: |
  class Box:
      c = 3
      def __init__(self, a, b):
          self.a = a
          self.b = b
Slotted: |
  class Slotted:
      __slots__ = ('a', 'b', 'c')
      def __init__(self, a, b):
          self.a = a
          self.b = b
Record:
  - |
    @dataclasses.dataclass<[||||(frozen=True)||(order=True)||(slots=True)||(eq=False)||(frozen=True, slots=True)]>
    class Record:
        a: object
        b: object = 2
        c: list = dataclasses.field(default_factory=list<[||||, compare=False||, init=False||, kw_only=True]>)
  - |
    @dataclasses.dataclass
    class Record:
        a: object
        b: object = 2
        def __post_init__(self):
            self.c = [self.b, self.a]
Point:
  - Point = collections.namedtuple('Point', ['a', 'b'], defaults=[6])
  - |
    class Point(typing.NamedTuple):
        a: object
        b: object = 6
  - |
    class Point(collections.namedtuple('Point', ['a', 'b'], defaults=[6])):
        @property
        def c(self):
            return self.b, self.a
Color: |
  class Color(enum.Enum):
      RED = 1
      GREEN = 2
      BLUE = <[3||3||1]>
Level: |
  class Level(<[enum.IntEnum||int, enum.Enum]>):
      LOW = 0
      HIGH = 2
Access: |
  class Access(enum.<[Flag||IntFlag]>):
      READ = 1
      WRITE = 2
Problem:
  - |
    class Problem(<[Exception||ValueError||LookupError]>):
        pass
  - |
    class Problem(<[Exception||KeyError]>):
        def __init__(self, *codes):
            super().__init__(*codes)
            self.codes = codes
Stack:
  - |
    class Stack(list):
        pass
  - |
    class Stack(list):
        def append(self, item):
            super().append(item)
            self.last = item
Table:
  - |
    class Table(<[dict||dict||collections.OrderedDict]>):
        pass
  - |
    class Table(dict):
        def __missing__(self, key):
            return 9
  - |
    class Table(<[dict||collections.OrderedDict]>):
        def __setitem__(self, key, value):
            super().__setitem__(key, (value,))
Row: |
  class Row(tuple):
      pass
Tags: |
  class Tags(<[set||set||frozenset]>):
      pass
Scale: |
  class Scale(torch.nn.Module):
      def __init__(self, factor):
          super().__init__()
          self.factor = factor
          <[self.shift = torch.nn.Parameter(torch.ones(1), requires_grad=False)||self.register_buffer('shift', torch.ones(1))||self.shift = 1]>
      def forward(self, t):
          return t * self.factor + self.shift if self.training else t - self.shift
Watch: |
  class Watch:
      def __init__(self, log, swallow=False):
          self.log = log
          self.swallow = swallow
      def __enter__(self):
          self.log.append('enter')
          return <[len(self.log)||self.swallow]>
      def __exit__(self, kind, error, trace):
          self.log.append((kind and kind.__name__, error is None, trace is None))
          return self.swallow
scope: |
  @contextlib.contextmanager
  def scope(log, swallow=False):
      log.append('enter')
      try:
          yield len(log)
      except (ValueError, LookupError):
          log.append('error')
          if not swallow:
              raise
      finally:
          log.append('exit')
mix:
  - |
    def mix(a, b=2, <[||*, ]>c=3):
        return a + 4 * b - 9 * c
enclose: |
  def enclose(value):
      return lambda: value
countdown: |
  def countdown(n):
      while n > 0:
          yield n
          n -= 1
      return 'done'
Tagged:
  - |
    class Tagged(torch.Tensor):
        pass
  - |
    class Tagged(torch.Tensor):
        @classmethod
        def __torch_function__(cls, op, kinds, args=(), kwargs=None):
            return super().__torch_function__(torch.cos if op is torch.sin else op, kinds, args, kwargs or {})
Swap: |
  class Swap(torch.overrides.TorchFunctionMode):
      def __torch_function__(self, op, kinds, args=(), kwargs=None):
          return (torch.sub if op is torch.add else op)(*args, **kwargs or {})
