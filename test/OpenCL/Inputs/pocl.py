"""Runs a kernel on PoCL."""
import ctypes
import os
import tempfile
from ctypes import byref, c_char_p, c_int, c_size_t, c_uint64, c_void_p

CACHE = tempfile.TemporaryDirectory()
os.environ["POCL_CACHE_DIR"] = CACHE.name
os.environ["POCL_DEVICES"] = "basic"
os.environ["OCL_ICD_VENDORS"] = "pocl.icd"
CL = ctypes.CDLL("libOpenCL.so.1")
ALL_DEVICES, COPY_FROM_HOST, BUILD_LOG = 0xFFFFFFFF, 1 << 5, 0x1183


def call(name, *arguments):
    status = getattr(CL, name)(*arguments)
    assert status == 0, f"{name} gave {status}"


def create(name, *arguments):
    function = getattr(CL, name)
    function.restype = c_void_p
    status = c_int()
    handle = c_void_p(function(*arguments, byref(status)))
    assert status.value == 0, f"{name} gave {status.value}"
    return handle


def run_kernel(source, memory, work_items):
    """Gives `memory` as the kernel `run(global char *)` leaves it."""
    platform, device = c_void_p(), c_void_p()
    call("clGetPlatformIDs", 1, byref(platform), None)
    call("clGetDeviceIDs", platform, c_uint64(ALL_DEVICES), 1, byref(device), None)
    context = create("clCreateContext", None, 1, byref(device), None, None)
    queue = create("clCreateCommandQueue", context, device, c_uint64(0))
    text = c_char_p(source.encode())
    program = create("clCreateProgramWithSource", context, 1, byref(text), None)
    if CL.clBuildProgram(program, 1, byref(device), b"-cl-std=CL3.0 -w", None, None):
        log = ctypes.create_string_buffer(1 << 20)
        CL.clGetProgramBuildInfo(program, device, BUILD_LOG, c_size_t(len(log)), log, None)
        raise SystemExit("PoCL refuses the kernel:\n" + log.value.decode()[:4000])
    kernel = create("clCreateKernel", program, b"run")
    host = ctypes.create_string_buffer(bytes(memory), len(memory))
    size = c_size_t(len(memory))
    buffer = create("clCreateBuffer", context, c_uint64(COPY_FROM_HOST), size, host)
    call("clSetKernelArg", kernel, 0, c_size_t(8), byref(buffer))
    call("clEnqueueNDRangeKernel", queue, kernel, 1, None, byref(c_size_t(work_items)),
         byref(c_size_t(1)), 0, None, None)
    call("clEnqueueReadBuffer", queue, buffer, 1, c_size_t(0), size, host, 0, None, None)
    call("clReleaseMemObject", buffer)
    return host.raw
