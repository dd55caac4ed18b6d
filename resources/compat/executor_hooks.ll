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

; The grid's barrier counts the blocks that have ever arrived. The first adds so much that a whole round flips the top bit.
@"the grid's barrier" = linkonce_odr addrspace(1) global i32 0

declare i64 @__ockl_get_local_linear_id()
declare i64 @__ockl_get_group_id(i32)
declare i64 @__ockl_get_num_groups(i32)
declare void @llvm.amdgcn.s.barrier()

define linkonce_odr i32 @__ockl_grid_is_valid() alwaysinline {
  ret i32 1
}

define linkonce_odr void @__ockl_grid_sync() alwaysinline convergent {
  fence syncscope("agent") release
  call void @llvm.amdgcn.s.barrier()
  %thread = call i64 @__ockl_get_local_linear_id()
  %leads = icmp eq i64 %thread, 0
  br i1 %leads, label %arrive, label %done
arrive:
  %x = call i64 @__ockl_get_group_id(i32 0)
  %y = call i64 @__ockl_get_group_id(i32 1)
  %z = call i64 @__ockl_get_group_id(i32 2)
  %xy = or i64 %x, %y
  %xyz = or i64 %xy, %z
  %first = icmp eq i64 %xyz, 0
  %across = call i64 @__ockl_get_num_groups(i32 0)
  %down = call i64 @__ockl_get_num_groups(i32 1)
  %deep = call i64 @__ockl_get_num_groups(i32 2)
  %plane = mul i64 %across, %down
  %all = mul i64 %plane, %deep
  %blocks = trunc i64 %all to i32
  %rest = sub i32 -2147483647, %blocks
  %share = select i1 %first, i32 %rest, i32 1
  fence syncscope("agent") release
  %before = atomicrmw add ptr addrspace(1) @"the grid's barrier", i32 %share syncscope("agent") monotonic
  br label %wait
wait:
  %now = load atomic i32, ptr addrspace(1) @"the grid's barrier" syncscope("agent") monotonic, align 4
  %changed = xor i32 %now, %before
  %over = icmp slt i32 %changed, 0
  br i1 %over, label %done, label %wait
done:
  fence syncscope("agent") acquire
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("agent") acquire
  ret void
}

; The executor implements these. They take the dimensions, the handle, the layer and three coordinates.
declare <4 x float> @__heddle_texture_sample(i32, ptr addrspace(4), i32, <4 x float>)
declare <4 x float> @__heddle_texture_fetch(i32, ptr addrspace(4), i32, <4 x i32>)

define linkonce_odr <4 x float> @__ockl_image_load_1Db(ptr addrspace(4) %image, i32 %x) alwaysinline {
  %place = insertelement <4 x i32> zeroinitializer, i32 %x, i32 0
  %texel = call <4 x float> @__heddle_texture_fetch(i32 1, ptr addrspace(4) %image, i32 0, <4 x i32> %place)
  ret <4 x float> %texel
}

define linkonce_odr <4 x float> @__ockl_image_sample_1D(ptr addrspace(4) %image, ptr addrspace(4), float %given) alwaysinline {
  %place = insertelement <4 x float> zeroinitializer, float %given, i32 0
  %texel = call <4 x float> @__heddle_texture_sample(i32 1, ptr addrspace(4) %image, i32 0, <4 x float> %place)
  ret <4 x float> %texel
}

define linkonce_odr <4 x float> @__ockl_image_sample_1Da(ptr addrspace(4) %image, ptr addrspace(4), <2 x float> %given) alwaysinline {
  %place = shufflevector <2 x float> %given, <2 x float> zeroinitializer, <4 x i32> <i32 0, i32 1, i32 2, i32 2>
  %last = extractelement <4 x float> %place, i32 1
  %layer = fptoui float %last to i32
  %texel = call <4 x float> @__heddle_texture_sample(i32 1, ptr addrspace(4) %image, i32 %layer, <4 x float> %place)
  ret <4 x float> %texel
}

define linkonce_odr <4 x float> @__ockl_image_sample_2D(ptr addrspace(4) %image, ptr addrspace(4), <2 x float> %given) alwaysinline {
  %place = shufflevector <2 x float> %given, <2 x float> zeroinitializer, <4 x i32> <i32 0, i32 1, i32 2, i32 2>
  %texel = call <4 x float> @__heddle_texture_sample(i32 2, ptr addrspace(4) %image, i32 0, <4 x float> %place)
  ret <4 x float> %texel
}

define linkonce_odr <4 x float> @__ockl_image_sample_2Da(ptr addrspace(4) %image, ptr addrspace(4), <4 x float> %place) alwaysinline {
  %last = extractelement <4 x float> %place, i32 2
  %layer = fptoui float %last to i32
  %texel = call <4 x float> @__heddle_texture_sample(i32 2, ptr addrspace(4) %image, i32 %layer, <4 x float> %place)
  ret <4 x float> %texel
}

define linkonce_odr <4 x float> @__ockl_image_sample_3D(ptr addrspace(4) %image, ptr addrspace(4), <4 x float> %place) alwaysinline {
  %texel = call <4 x float> @__heddle_texture_sample(i32 3, ptr addrspace(4) %image, i32 0, <4 x float> %place)
  ret <4 x float> %texel
}

; This needs the runtime's help on a GPU. The executor refuses it by the name below.
declare i64 @"device-side malloc"()

define linkonce_odr i64 @__ockl_dm_alloc(i64 %bytes) alwaysinline {
  %address = call i64 @"device-side malloc"()
  ret i64 %address
}
