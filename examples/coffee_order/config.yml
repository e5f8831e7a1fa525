recipe: default.v1
assistant_id: coffee_order
language: en

importers:
  - name: frames.rasa.importer.FramesImporter

# The CRF alone finds the entities, because every one of them may have a role.
pipeline:
  - name: WhitespaceTokenizer
  - name: RegexFeaturizer
    case_sensitive: false
  - name: CountVectorsFeaturizer
    max_ngram: 2
  - name: LogisticRegressionClassifier
    max_iter: 500
  - name: CRFEntityExtractor
    L1_c: 0
    L2_c: 0.01
    features:
      - [low]
      - [low, pattern]
      - [bias, low, prefix5, pattern]
      - [low, pattern]
      - [low]
  - name: EntitySynonymMapper
  - name: FallbackClassifier
    threshold: 0.25
    ambiguity_threshold: 0

policies:
  - name: RulePolicy
