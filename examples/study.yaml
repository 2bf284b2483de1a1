# For `humansim calibrate --study`. The model comes from --model or HUMANSIM_MODEL.
repeats: 2
reorder: true
max_error: 0.05  # 150 labels are too few to vouch for the default bound
judges:
  local: {judge: local}
  cascade: {judge: cascade}
  llm: {judge: llm}
