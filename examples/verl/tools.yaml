tools:
  - class_name: humansim.service.adapters.verl.AskHumanTool
    config:
      type: native
      url: ${oc.env:HUMANSIM_URL,"http://127.0.0.1:9521"}  # the token comes from HUMANSIM_TOKEN, or from `token:`
