; Linked ahead of the device libraries when compiling for the CPU executor. Their printf talks to a host thread through
; a ring buffer; these definitions turn it into three calls that the executor implements.
target triple = "amdgcn-amd-amdhsa"

declare i64 @__heddle_print_begin(i32)
declare i64 @__heddle_print_string(i64, ptr, i32)
declare i64 @__heddle_print_value(i64, i64, i32)

define linkonce_odr i64 @__ockl_printf_begin(i64 %version) alwaysinline {
  %message = call i64 @__heddle_print_begin(i32 0)
  ret i64 %message
}

define linkonce_odr i64 @__ockl_fprintf_stdout_begin() alwaysinline {
  %message = call i64 @__heddle_print_begin(i32 0)
  ret i64 %message
}

define linkonce_odr i64 @__ockl_fprintf_stderr_begin() alwaysinline {
  %message = call i64 @__heddle_print_begin(i32 1)
  ret i64 %message
}

define linkonce_odr i64 @__ockl_printf_append_string_n(i64 %message, ptr %text, i64 %length, i32 %last) alwaysinline {
  %next = call i64 @__heddle_print_string(i64 %message, ptr %text, i32 %last)
  ret i64 %next
}

define linkonce_odr i64 @__ockl_fprintf_append_string_n(i64 %message, ptr %text, i64 %length, i32 %last) alwaysinline {
  %next = call i64 @__heddle_print_string(i64 %message, ptr %text, i32 %last)
  ret i64 %next
}

; clang and HIP's headers pass one value at a time.
define linkonce_odr i64 @__ockl_printf_append_args(i64 %message, i32 %count, i64 %value, i64, i64, i64, i64, i64, i64, i32 %last) alwaysinline {
  %next = call i64 @__heddle_print_value(i64 %message, i64 %value, i32 %last)
  ret i64 %next
}

define linkonce_odr i64 @__ockl_fprintf_append_args(i64 %message, i32 %count, i64 %value, i64, i64, i64, i64, i64, i64, i32 %last) alwaysinline {
  %next = call i64 @__heddle_print_value(i64 %message, i64 %value, i32 %last)
  ret i64 %next
}

; These need the runtime's help on a GPU. The executor refuses them by the names below.
declare void @"grid-wide synchronisation"()
declare i64 @"device-side malloc"()

define linkonce_odr void @__ockl_grid_sync() alwaysinline {
  call void @"grid-wide synchronisation"()
  ret void
}

define linkonce_odr i64 @__ockl_dm_alloc(i64 %bytes) alwaysinline {
  %address = call i64 @"device-side malloc"()
  ret i64 %address
}
