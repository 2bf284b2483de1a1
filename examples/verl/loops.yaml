- name: ask_human_agent
  _target_: humansim.service.adapters.verl.AskHumanLoop
