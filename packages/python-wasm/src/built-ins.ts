// The built-in names of CPython 3.8 to 3.15.

const words = (text: string): string[] => text.trim().split(/\s+/);

/** The direct subclasses of each exception and warning. The other names of `OSError` count as subclasses of it. */
const SUBCLASSES: Readonly<Record<string, string>> = {
  BaseException: "BaseExceptionGroup Exception GeneratorExit KeyboardInterrupt SystemExit",
  Exception: `
    ArithmeticError AssertionError AttributeError BufferError EOFError ImportError LookupError MemoryError NameError
    OSError ReferenceError RuntimeError StopAsyncIteration StopIteration SyntaxError SystemError TypeError
    ValueError Warning ExceptionGroup
  `,
  ArithmeticError: "FloatingPointError OverflowError ZeroDivisionError",
  Warning: `
    BytesWarning DeprecationWarning EncodingWarning FutureWarning ImportWarning PendingDeprecationWarning
    ResourceWarning RuntimeWarning SyntaxWarning UnicodeWarning UserWarning
  `,
  OSError: `
    BlockingIOError ChildProcessError ConnectionError FileExistsError FileNotFoundError InterruptedError
    IsADirectoryError NotADirectoryError PermissionError ProcessLookupError TimeoutError EnvironmentError IOError
    WindowsError
  `,
  SyntaxError: "IndentationError",
  LookupError: "IndexError KeyError",
  ImportError: "ImportCycleError ModuleNotFoundError",
  RuntimeError: "NotImplementedError PythonFinalizationError RecursionError",
  NameError: "UnboundLocalError",
  ValueError: "UnicodeError",
  ConnectionError: "BrokenPipeError ConnectionAbortedError ConnectionRefusedError ConnectionResetError",
  IndentationError: "TabError",
  UnicodeError: "UnicodeDecodeError UnicodeEncodeError UnicodeTranslateError",
  BaseExceptionGroup: "ExceptionGroup",
};

const OTHERS = `
  BaseException Ellipsis NotImplemented __build_class__ __import__ abs aiter all anext any ascii bin bool breakpoint
  bytearray bytes callable chr classmethod compile complex copyright credits delattr dict dir divmod enumerate eval
  exec exit filter float format frozendict frozenset getattr globals hasattr hash help hex id input int isinstance
  issubclass iter len license list locals map max memoryview min next object oct open ord pow print property quit
  range repr reversed round sentinel set setattr slice sorted staticmethod str sum super tuple type vars zip
`;

export const BUILT_IN_NAMES: ReadonlySet<string> = new Set([OTHERS, ...Object.values(SUBCLASSES)].flatMap(words));

const BASES = new Map<string, string[]>();
for (const [base, subclasses] of Object.entries(SUBCLASSES))
  for (const name of words(subclasses)) BASES.set(name, [...(BASES.get(name) ?? []), base]);

export function builtInBases(name: string): readonly string[] {
  return BASES.get(name) ?? [];
}
