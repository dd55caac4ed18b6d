<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-heddle-workspace">
    <comment>Heddle workspace</comment><sub-class-of type="application/json"/><icon name="heddle"/><glob pattern="*.heddle"/>
  </mime-type>
  <mime-type type="text/x-hip">
    <comment>HIP source</comment><sub-class-of type="text/x-c++src"/><glob pattern="*.hip"/>
  </mime-type>
  <mime-type type="text/x-cuda">
    <comment>CUDA source</comment><sub-class-of type="text/x-c++src"/><glob pattern="*.cu"/><glob pattern="*.cuh"/>
  </mime-type>
  <mime-type type="application/x-amdgpu-code-object">
    <comment>AMD GPU code object</comment><glob pattern="*.hsaco"/><glob pattern="*.hipfb"/>
  </mime-type>
  <mime-type type="application/x-onnx">
    <comment>ONNX model</comment><glob pattern="*.onnx"/>
  </mime-type>
  <mime-type type="text/x-matrix-market">
    <comment>Matrix Market matrix</comment><sub-class-of type="text/plain"/><glob pattern="*.mtx"/>
    <magic><match type="string" offset="0" value="%%MatrixMarket"/></magic>
  </mime-type>
  <mime-type type="application/x-xes+xml">
    <comment>XES event log</comment><sub-class-of type="application/xml"/><glob pattern="*.xes"/>
  </mime-type>
</mime-info>
