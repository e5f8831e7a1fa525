# A bot for the life-cycle tests. It has no NLU: messages are payloads such as /inform{"city": "Goa"}.
recipe: default.v1
assistant_id: life-cycle
language: en
importers:
  - name: frames.rasa.importer.FramesImporter
pipeline:
  - name: KeywordIntentClassifier
policies:
  - name: MemoizationPolicy
  - name: RulePolicy
