task: samebits_capitals
dataset_path: json
dataset_kwargs: {data_files: {test: capitals.jsonl}}
test_split: test
output_type: generate_until
doc_to_text: "The capital of {{country}} is"
doc_to_target: capital
# The penalty shows that ours is that of transformers.
generation_kwargs: {until: ["\n"], do_sample: false, max_gen_toks: 16, repetition_penalty: 1.2}
filter_list:
  - name: city
    filter: [{function: regex, regex_pattern: '\b(?!The)([A-Z]\w+)'}, {function: take_first}]
metric_list: [{metric: exact_match, aggregation: mean, higher_is_better: true}]
