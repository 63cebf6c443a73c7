// The modules of the standard library of CPython 3.8 to 3.15.

const words = (text: string): string[] => text.trim().split(/\s+/);

/** Built in, frozen or loaded at start, so that no file on the path can stand in for them. */
export const BUILT_IN: ReadonlySet<string> = new Set(
  words(`
  __main__ abc atexit builtins codecs encodings errno faulthandler gc genericpath io itertools marshal nt ntpath os
  posix posixpath pwd runpy site stat sys time zipimport
`),
);

/** Added or removed between those versions. Where one is missing, a folder of that name is the project's own. */
export const IN_SOME_VERSIONS: ReadonlySet<string> = new Set(
  words(`
  aifc annotationlib asynchat asyncore audioop binhex cgi cgitb chunk compression crypt distutils dummy_threading
  formatter graphlib imghdr imp lib2to3 mailcap msilib nis nntplib ossaudiodev parser pipes profiling smtpd sndhdr
  spwd sre_compile sre_constants sre_parse sunau symbol telnetlib tomllib uu xdrlib zoneinfo
`),
);

const OTHERS = words(`
  __future__ _abc _aix_support _android_support _apple_support _ast _ast_unparse _asyncio _bisect _blake2 _bootlocale
  _bootsubprocess _bz2 _codecs _codecs_cn _codecs_hk _codecs_iso2022 _codecs_jp _codecs_kr _codecs_tw _collections
  _collections_abc _colorize _compat_pickle _compression _contextvars _crypt _csv _ctypes _curses _curses_panel
  _datetime _dbm _decimal _dummy_thread _elementtree _frozen_importlib _frozen_importlib_external _functools _gdbm
  _hashlib _heapq _hmac _imp _interpchannels _interpqueues _interpreters _io _ios_support _json _locale _lsprof _lzma
  _markupbase _math_integer _md5 _msi _multibytecodec _multiprocessing _opcode _opcode_metadata _operator _osx_support
  _overlapped _peg_parser _pickle _posixshmem _posixsubprocess _py_abc _py_warnings _pydatetime _pydecimal _pyio
  _pylong _pyrepl _queue _random _remote_debugging _scproxy _sha1 _sha2 _sha256 _sha3 _sha512 _signal _sitebuiltins
  _socket _sqlite3 _sre _ssl _stat _statistics _string _strptime _struct _suggestions _symtable _sysconfig _thread
  _threading_local _tkinter _tokenize _tracemalloc _types _typing _uuid _warnings _weakref _weakrefset _winapi _wmi
  _xxsubinterpreters _zoneinfo _zstd antigravity argparse array ast asyncio base64 bdb binascii bisect bz2 cProfile
  calendar cmath cmd code codeop collections colorsys compileall concurrent configparser contextlib contextvars copy
  copyreg csv ctypes curses dataclasses datetime dbm decimal difflib dis doctest email ensurepip enum fcntl filecmp
  fileinput fnmatch fractions ftplib functools getopt getpass gettext glob grp gzip hashlib heapq hmac html http
  idlelib imaplib importlib inspect ipaddress json keyword linecache locale logging lzma mailbox math mimetypes mmap
  modulefinder msvcrt multiprocessing netrc nturl2path numbers opcode operator optparse pathlib pdb pickle pickletools
  pkgutil platform plistlib poplib pprint profile pstats pty py_compile pyclbr pydoc pydoc_data pyexpat queue quopri
  random re readline reprlib resource rlcompleter sched secrets select selectors shelve shlex shutil signal smtplib
  socket socketserver sqlite3 ssl statistics string stringprep struct subprocess symtable sysconfig syslog tabnanny
  tarfile tempfile termios textwrap this threading timeit tkinter token tokenize trace traceback tracemalloc tty
  turtle turtledemo types typing unicodedata unittest urllib uuid venv warnings wave weakref webbrowser winreg
  winsound wsgiref xml xmlrpc zipapp zipfile zlib
`);

export const STANDARD: ReadonlySet<string> = new Set([...BUILT_IN, ...IN_SOME_VERSIONS, ...OTHERS]);

/** The public modules in each of its packages. */
const SUBMODULES = new Map(
  Object.entries({
    asyncio: `base_events base_futures base_subprocess base_tasks constants coroutines events exceptions format_helpers
      futures graph locks log mixins proactor_events protocols queues runners selector_events sslproto staggered streams
      subprocess taskgroups tasks threads timeouts tools transports trsock unix_events windows_events windows_utils`,
    collections: "abc",
    compression: "bz2 gzip lzma zlib zstd",
    concurrent: "futures interpreters",
    "concurrent.futures": "interpreter process thread",
    ctypes: "macholib util wintypes",
    "ctypes.macholib": "dyld dylib framework",
    curses: "ascii has_key panel textpad",
    dbm: "dumb gnu ndbm sqlite3",
    email: `base64mime charset contentmanager encoders errors feedparser generator header headerregistry iterators
      message mime parser policy quoprimime utils`,
    "email.mime": "application audio base image message multipart nonmultipart text",
    html: "entities parser",
    http: "client cookiejar cookies server",
    importlib: "abc machinery metadata readers resources simple util",
    "importlib.metadata": "diagnose",
    "importlib.resources": "abc readers simple",
    json: "decoder encoder scanner tool",
    logging: "config handlers",
    math: "integer",
    multiprocessing: `connection context dummy forkserver heap managers pool popen_fork popen_forkserver popen_spawn_posix
      popen_spawn_win32 process queues reduction resource_sharer resource_tracker shared_memory sharedctypes spawn
      synchronize util`,
    "multiprocessing.dummy": "connection",
    os: "path",
    pathlib: "types",
    pyexpat: "errors model",
    sqlite3: "dbapi2 dump",
    string: "templatelib",
    tkinter:
      "colorchooser commondialog constants dialog dnd filedialog font messagebox scrolledtext simpledialog tix ttk",
    unittest: "async_case case loader main mock result runner signals suite util",
    urllib: "error parse request response robotparser",
    wsgiref: "handlers headers simple_server types util validate",
    xml: "dom etree parsers sax utils",
    "xml.dom": "NodeFilter domreg expatbuilder minicompat minidom pulldom xmlbuilder",
    "xml.etree": "ElementInclude ElementPath ElementTree cElementTree",
    "xml.parsers": "expat",
    "xml.parsers.expat": "errors model",
    "xml.sax": "expatreader handler saxutils xmlreader",
    xmlrpc: "client server",
  }).map(([name, inside]) => [name, words(inside)]),
);

/** Packages whose modules are many and seldom imported, and so are not listed. */
const UNLISTED = /^(?:_\w+|distutils|encodings|idlelib|lib2to3|msilib|profiling|pydoc_data|turtledemo)\./;

/** For a name that starts in the standard library. Its private modules come and go, so of those nothing is said. */
export function isStandardModule(name: string): boolean | undefined {
  if (UNLISTED.test(name)) return undefined;
  const [top = "", ...rest] = name.split(".");
  let known = top;
  for (const part of rest) {
    if (!SUBMODULES.get(known)?.includes(part)) return part.startsWith("_") ? undefined : false;
    known += `.${part}`;
  }
  return true;
}
